import { local } from "../api/paths.ts";
import { BASE } from "../api/site.ts";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** Makes an element. Strings become text nodes, so nothing a user wrote is ever read as HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/** Sets attributes and adds `on…` listeners. False or undefined removes an attribute, and a link keeps to the page's language. */
export function set<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), value as EventListener);
    else if (value === undefined || value === false) element.removeAttribute(name);
    else if (BASE && name === "href") element.setAttribute(name, local(`${value}`));
    else element.setAttribute(name, value === true ? "" : `${value}`);
  }
  return element;
}

export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child): child is Node | string => !!child));
  return element;
}

export function button(
  label: Child,
  onclick: (event: MouseEvent) => void,
  kind = "button",
): HTMLButtonElement {
  return h("button", { type: "button", class: kind, onclick }, label);
}

/** An element that the page's HTML is known to have. */
export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Whether the player has asked for less motion. */
export function isStill(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
