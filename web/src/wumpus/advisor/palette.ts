import { h } from "../../ui/dom";
import { icon } from "../../ui/icons";
import { emblem } from "../board/sprites";
import { swatch } from "../board/terrain";

/** The brush that asks about a cell and writes nothing. */
export const ASK = "why";

/** `mark` is as notes have it. The first key is the one shown. */
const BRUSHES = [
  { mark: ".", name: "Room", keys: [".", "r"], picture: () => swatch(".") },
  { mark: "b", name: "Blood", keys: ["b"], picture: () => swatch(".b") },
  { mark: "s", name: "Slime", keys: ["s"], picture: () => swatch(".s") },
  { mark: "bs", name: "Both", keys: ["x"], picture: () => swatch(".bs") },
  { mark: "/", name: "Bend /", keys: ["/"], picture: () => swatch("/") },
  { mark: "\\", name: "Bend \\", keys: ["\\", "l"], picture: () => swatch("\\") },
  { mark: "@", name: "You", keys: ["@", "y"], picture: () => emblem("caver") },
  { mark: "v", name: "Bat", keys: ["v"], picture: () => emblem("bat") },
  { mark: "?", name: "Unseen", keys: ["?", "Backspace", "Delete"], picture: () => icon("trash") },
  { mark: ASK, name: "Why", keys: ["w"], picture: () => icon("bulb") },
];

export function markForKey(key: string): string | undefined {
  return BRUSHES.find(({ keys }) => keys.includes(key))?.mark;
}

/** Chooses what a click on a cell writes. */
export class Palette {
  mark = ".";
  readonly element = h(
    "div",
    { class: "palette", role: "radiogroup", "aria-label": "What a click on a cell writes" },
    BRUSHES.map(({ mark, name, keys: [key = ""], picture }) =>
      h(
        "label",
        {},
        h("input", {
          type: "radio",
          name: "brush",
          value: mark,
          checked: mark === ".",
          "aria-label": name,
          onchange: () => (this.mark = mark),
        }),
        picture(),
        h("span", {}, name),
        h("kbd", { class: "keys-help" }, key.toUpperCase()),
      ),
    ),
  );
}
