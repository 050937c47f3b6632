// For a game in another site's frame, which no other page may be shown in.
import { GAMES } from "../games/registry.ts";

export function openOtherPagesOutside(): void {
  const framable = Object.values(GAMES).map(({ path }) => path);
  addEventListener("click", ({ target }) => {
    const link = (target as Element).closest("a");
    if (link && !framable.includes(link.pathname)) link.target = "_blank";
  });
}
