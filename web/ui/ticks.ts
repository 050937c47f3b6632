import "./ticks.css";
import { h } from "./dom.ts";
import type { Choices } from "./forms.ts";

/** Small tick boxes side by side, any number of which may be chosen. */
export function ticks(
  label: string,
  choices: Choices<string>,
  chosen: string[],
  choose: (values: string[]) => void,
): HTMLElement {
  const onchange = () => choose(boxes.filter((box) => box.checked).map((box) => box.value));
  const boxes = choices.map(([value]) =>
    h("input", { type: "checkbox", value, checked: chosen.includes(value) }),
  );
  const labels = choices.map(([, text], at) => h("label", {}, boxes[at], h("bdi", {}, text)));
  return h(
    "fieldset",
    { class: "ticks", onchange },
    h("legend", {}, label),
    h("div", {}, ...labels),
  );
}
