import { h, setAttributes } from "../../ui/dom";
import { ARROW_KEYS, type Heading } from "../../ui/keys";
import type { Cell, Scene } from "../types";
import { CELLS, COLUMNS, neighbourOf } from "./geometry";
import { describeCell } from "./words";

/** A button over each cell. They are one stop for Tab, and `move` goes between them. */
export class CellGrid {
  readonly element: HTMLElement;
  cursor: Cell = "a1";
  private readonly buttons = new Map<Cell, HTMLElement>();

  constructor(pick: (cell: Cell) => void) {
    for (const cell of CELLS) {
      const onclick = () => {
        this.point(cell);
        pick(cell);
      };
      this.buttons.set(
        cell,
        h("button", { type: "button", tabindex: -1, "data-cell": cell, onclick }),
      );
    }
    const cells = [...this.buttons.values()].map((button) =>
      h("div", { role: "gridcell" }, button),
    );
    const rows = [];
    while (cells.length > 0) rows.push(h("div", { role: "row" }, cells.splice(0, COLUMNS)));
    this.element = h("div", { class: "cells", role: "grid", "aria-label": "Cells" }, rows);
    this.point(this.cursor);
  }

  label(scene: Scene): void {
    for (const [cell, button] of this.buttons) {
      setAttributes(button, { "aria-label": describeCell(scene, cell) });
    }
  }

  point(cell: Cell): void {
    for (const [other, button] of this.buttons) button.tabIndex = other === cell ? 0 : -1;
    this.cursor = cell;
  }

  focus(): void {
    this.buttons.get(this.cursor)?.focus();
  }

  /** Moves the cursor if the key is an arrow, and says whether it was. */
  onKey({ key }: KeyboardEvent): boolean {
    const heading = ARROW_KEYS[key];
    if (heading) this.move(heading);
    return heading !== undefined;
  }

  private move(heading: Heading): void {
    this.point(neighbourOf(this.cursor, heading));
    this.focus();
  }
}
