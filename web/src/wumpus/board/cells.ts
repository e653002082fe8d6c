import { h, setAttributes } from "../../ui/dom";
import { ARROW_KEYS, type Heading } from "../../ui/keys";
import type { Cell, Scene } from "../types";
import { cellAt, CELLS, COLUMNS, neighbourOf, ROWS } from "./geometry";
import { describeCell } from "./words";

/** A button over each cell. They are one stop for Tab, and `move` goes between them. */
export class CellGrid {
  readonly element: HTMLElement;
  cursor: Cell = "a1";
  private readonly buttons = new Map<Cell, HTMLElement>();

  constructor(pick: (cell: Cell) => void) {
    const choose = (cell: Cell) => {
      this.point(cell);
      pick(cell);
    };
    for (const cell of CELLS) {
      const names = { "data-cell": cell, "aria-label": cell };
      this.buttons.set(
        cell,
        h("button", { type: "button", ...names, onclick: () => choose(cell) }),
      );
    }
    const cells = [...this.buttons.values()].map((button) =>
      h("div", { role: "gridcell" }, button),
    );
    const rows = [];
    while (cells.length > 0) rows.push(h("div", { role: "row" }, cells.splice(0, COLUMNS)));
    this.element = h("div", { class: "cells", role: "grid", "aria-label": "Cells" }, rows);
    // The grid reaches over the strip round the cave, where a click means the far side's cell.
    this.element.onclick = ({ target, clientX, clientY }) => {
      if (target !== this.element) return;
      const { left, top, width, height } = this.element.getBoundingClientRect();
      const [across, down] = [(clientX - left) / width, (clientY - top) / height];
      choose(cellAt(Math.floor(across * COLUMNS), Math.floor(down * ROWS)));
    };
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
    if (this.element.contains(document.activeElement)) this.focus();
  }

  focus(): void {
    this.buttons.get(this.cursor)?.focus({ preventScroll: true });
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
