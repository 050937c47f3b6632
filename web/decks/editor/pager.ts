// Long lists are shown a page at a time: 10,000 rows then cost no more than 20, and the keyboard
// and screen readers meet an ordinary table.
import { button, fill, h, set, times } from "../../ui/dom.ts";

/** A longer menu has every page near the open one, and only each so many of the rest. */
const LONGEST_WHOLE_MENU = 50;
const STRIDE = 25;

export interface Pager {
  element: HTMLElement;
  /** The items on the current page, or on the page that has `wanted`. */
  pageOf<T>(items: T[], wanted?: T): T[];
  rewind(): void;
}

export function pager(
  labels: Record<"earlier" | "later" | "page", string>,
  perPage: number,
  redraw: () => void,
): Pager {
  let [page, total] = [0, 0];
  const pages = () => Math.max(1, Math.ceil(total / perPage));
  const turnTo = (wanted: number) => {
    page = wanted;
    redraw();
  };
  function stepBy(step: number, { detail: clicks }: MouseEvent): void {
    const before = page;
    turnTo(page + step);
    // The keyboard's focus stays on the arrow, so that must stay in sight.
    const list = clicks > 0 && page !== before && element.previousElementSibling;
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }
  const arrow = (sign: string, label: string, step: number) =>
    set(
      button(sign, (event) => stepBy(step, event)),
      { "aria-label": label },
    );
  const [earlier, later] = [arrow("‹", labels.earlier, -1), arrow("›", labels.later, 1)];
  const menu = h("select", {
    "aria-label": labels.page,
    onchange: () => turnTo(Number(menu.value)),
  });
  const element = h("div", { class: "pager" }, earlier, h("div", { class: "field" }, menu), later);
  const range = (place: number) =>
    h(
      "option",
      { value: place },
      `${place * perPage + 1}–${Math.min(total, (place + 1) * perPage)}`,
    );
  const isListed = (place: number) =>
    pages() <= LONGEST_WHOLE_MENU ||
    place % STRIDE === 0 ||
    place === pages() - 1 ||
    Math.abs(place - page) < STRIDE;
  const gapBefore = (place: number) =>
    place > 0 && !isListed(place - 1) && h("option", { disabled: true }, "…");

  return {
    element,
    pageOf(items, wanted) {
      total = items.length;
      if (wanted) page = Math.floor(items.indexOf(wanted) / perPage);
      page = Math.max(0, Math.min(page, pages() - 1));
      const listed = times(pages(), (place) => place).filter(isListed);
      fill(menu, ...listed.flatMap((place) => [gapBefore(place), range(place)])).value = `${page}`;
      element.hidden = pages() === 1;
      set(earlier, { "aria-disabled": `${page === 0}` });
      set(later, { "aria-disabled": `${page === pages() - 1}` });
      return items.slice(page * perPage, (page + 1) * perPage);
    },
    rewind() {
      page = 0;
    },
  };
}
