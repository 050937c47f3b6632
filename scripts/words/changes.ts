import {
  type CardText,
  isSame,
  type Row,
  rowOf,
  type SavedCard,
} from "../../web/decks/draft/rows.ts";

const sidesOf = ({ front, back }: CardText) => `${front}\t${back}`;

/**
 * The site's cards, with what has changed in the file since it was `last` sent. Only that is carried
 * over, so what the host did in the editor stands. With no `last`, only new words are.
 */
export function rowsAfter(
  site: SavedCard[],
  last: CardText[] | undefined,
  file: CardText[],
): Row[] {
  const rows = site.map(rowOf);
  const onSite = new Map(rows.map((row) => [sidesOf(row), row]));
  if (!last) {
    const fronts = new Set(site.map(({ front }) => front));
    return [...rows, ...file.filter(({ front }) => !fronts.has(front))];
  }
  const [before, now] = [last, file].map(
    (cards) => new Map(cards.map((card) => [sidesOf(card), card])),
  );
  const gone = last
    .filter((card) => !now?.has(sidesOf(card)))
    .flatMap((card) => onSite.get(sidesOf(card)) ?? []);
  for (const card of file) {
    const [sent, row] = [before?.get(sidesOf(card)), onSite.get(sidesOf(card))];
    if (sent && (!row || isSame(sent, card))) continue;
    // A card that keeps one of its sides is a correction, and so keeps its dates.
    const place = row
      ? -1
      : gone.findIndex((old) => old.front === card.front || (old.back && old.back === card.back));
    const old = row ?? (place < 0 ? undefined : gone.splice(place, 1)[0]);
    if (old) Object.assign(old, { wrong: "" }, card);
    else rows.push({ ...card });
  }
  for (const row of gone) row.isRemoved = true;
  return rows;
}
