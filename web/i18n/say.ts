// Words what the Worker and the card reader say, which is a reason and its values.
import reasons from "#text/reasons.ts";

export interface Said {
  reason: string;
  values: Record<string, string | number | Said>;
}

/** What an earlier release stored is a sentence already. `english` is for a reason that is newer than the page. */
export function say(said: Said | string | number, english = ""): string {
  if (typeof said !== "object") return `${said}`;
  const text = (reasons as Record<string, string>)[said.reason];
  return text?.replace(/\{(\w+)\}/g, (_, name: string) => say(said.values[name] ?? "")) ?? english;
}
