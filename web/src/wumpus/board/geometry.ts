/** Where things go in a drawing of the cave. A cell is 100 units square. */
import type { Heading } from "../../ui/keys";
import type { Board, Cell, Door, Leg, Stance } from "../types";

export const SIZE = 100;
export const COLUMNS = 8;
export const ROWS = 6;
export const WIDTH = COLUMNS * SIZE;
export const HEIGHT = ROWS * SIZE;

export type Point = readonly [x: number, y: number];

export const STEPS: Record<Heading, Point> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
export const ANGLES: Record<Heading, number> = { E: 0, S: 90, W: 180, N: 270 };

/** Counted from 0. Beyond an edge lies the far side. */
export function cellAt(column: number, row: number): Cell {
  return "abcdefgh".charAt((column + COLUMNS) % COLUMNS) + String(((row + ROWS) % ROWS) + 1);
}

export function placeOf(cell: Cell): Point {
  return [cell.charCodeAt(0) - "a".charCodeAt(0), Number(cell[1]) - 1];
}

export const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, index) =>
  cellAt(index % COLUMNS, Math.floor(index / COLUMNS)),
);

export function kindOf(board: Board, cell: Cell): string {
  const [column, row] = placeOf(cell);
  return board.grid[row]?.[column] ?? "?";
}

export function sideOf(door: Door): Heading {
  return door[2] as Heading;
}

/** The middle of a cell, or of one of its sides. */
export function pointIn(cell: Cell, side?: Heading): Point {
  const [column, row] = placeOf(cell);
  const [dx, dy] = side ? STEPS[side] : [0, 0];
  return [(column + (1 + dx) / 2) * SIZE, (row + (1 + dy) / 2) * SIZE];
}

export function pointOfDoor(door: Door): Point {
  return pointIn(door, sideOf(door));
}

/** Bends are quarter circles about a corner of their cell. */
function middleOfBend(cell: Cell, one: Heading, other: Heading): Point {
  const [x, y] = pointIn(cell);
  const reach = (SIZE / 2) * (1 - Math.SQRT1_2);
  const [[ax, ay], [bx, by]] = [STEPS[one], STEPS[other]];
  return [x + (ax + bx) * reach, y + (ay + by) * reach];
}

export function pointOfPlayer({ cell, exits: [one, other, third] }: Stance): Point {
  return one && other && !third ? middleOfBend(cell, one, other) : pointIn(cell);
}

export function pathOfLeg({ cell, from, to, half }: Leg): string {
  const end = pointIn(cell, to).join(" ");
  if (!from || !to) return `M${pointIn(cell, from).join(" ")}L${end}`;
  const start = half ? middleOfBend(cell, from, to) : pointIn(cell, from);
  const clockwise = (ANGLES[from] - ANGLES[to] + 360) % 360 === 90;
  return `M${start.join(" ")}A${SIZE / 2} ${SIZE / 2} 0 0 ${Number(clockwise)} ${end}`;
}

export function translate([x, y]: Point, scale = 1): string {
  return `translate(${x} ${y}) scale(${scale})`;
}

export function unseenCells(board: Board): Cell[] {
  return CELLS.filter((cell) => kindOf(board, cell) === "?");
}

/** The cell that is drawn next to it. */
export function neighbourOf(cell: Cell, side: Heading): Cell {
  const [[column, row], [dx, dy]] = [placeOf(cell), STEPS[side]];
  return cellAt(column + dx, row + dy);
}
