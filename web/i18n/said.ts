/** A sentence as data: a reason and its values. */
export interface Said {
  reason: string;
  values: Record<string, string | number | Said>;
}

/** What an earlier release stored is a sentence already. `english` is for a reason that is newer than the page. */
export type Say = (said: Said | string | number, english?: string) => string;

export function sayingFrom(
  catalog: Record<string, string>,
  formats: Record<string, (value: string) => string> = {},
): Say {
  const say: Say = (said, english = "") => {
    if (typeof said !== "object") return `${said}`;
    const value = (_: string, name: string) =>
      (formats[name] ?? String)(say(said.values[name] ?? ""));
    return catalog[said.reason]?.replace(/\{(\w+)\}/g, value) ?? english;
  };
  return say;
}
