/** Rock, rooms, hallways and what lies in them. */
import { svg, type Child } from "../../ui/dom";
import type { Board, Cell } from "../types";
import { kindOf, placeOf, SIZE, translate, type Point } from "./geometry";
import { sprite, type SpriteName } from "./sprites";

export interface Tile {
  cell: Cell;
  at: Point;
  supposed: boolean;
  /** The player is here, so the clues move aside. */
  occupied: boolean;
}

/** Each runs a little past its cell, so that no seam shows. */
const PASSAGES: Partial<Record<string, string>> = {
  ".": "M-51 0H51M0-51V51",
  "/": "M0-51v1A50 50 0 0 1-50 0h-1M0 51v-1A50 50 0 0 1 50 0h1",
  "\\": "M0-51v1A50 50 0 0 0 50 0h1M0 51v-1A50 50 0 0 0-50 0h-1",
};

/** From 0 to 1, and always the same for one cell. */
function quirk(cell: Cell, index: number): number {
  const [column, row] = placeOf(cell);
  return Math.abs(Math.sin(column * 12.99 + row * 78.23 + index * 37.72) * 437.58) % 1;
}

/** A rough circle: a smooth curve through the midpoints of an uneven polygon. */
function chamber(cell: Cell): string {
  const corners = 12;
  const corner = (index: number): Point => {
    const angle = (2 * Math.PI * index) / corners;
    const radius = (index % 3 === 0 ? 33 : 35) + 5 * quirk(cell, index % corners);
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  };
  const text = ([x, y]: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const middle = (index: number) => {
    const [[ax, ay], [bx, by]] = [corner(index), corner(index + 1)];
    return text([(ax + bx) / 2, (ay + by) / 2]);
  };
  const curves = Array.from(
    { length: corners },
    (_, i) => `Q${text(corner(i + 1))} ${middle(i + 1)}`,
  );
  return `M${middle(0)}${curves.join("")}z`;
}

function rock(cell: Cell): Child {
  const pebbles = [0, 1, 2, 3].map((corner) =>
    svg("circle", {
      class: "pebble",
      transform: `rotate(${90 * corner})`,
      cx: 37 + 9 * quirk(cell, 20 + corner),
      cy: 37 + 9 * quirk(cell, 30 + corner),
      r: 1.2 + 2 * quirk(cell, 40 + corner),
    }),
  );
  return [svg("rect", { class: "rock", x: -50, y: -50, width: SIZE, height: SIZE }), pebbles];
}

function contents(board: Board, { cell, occupied }: Tile): Child {
  const hazards = spritesAt(cell, { pit: board.pits, wumpus: board.wumpus });
  const clues = spritesAt(cell, { blood: board.blood, slime: board.slime });
  const bat = board.bats.includes(cell);
  if (hazards.length > 0) {
    return [
      hazards.map((name, index) => sprite(name, index > 0 ? "scale(.75)" : "scale(1.08)")),
      bat && sprite("bat", translate([26, 32], 0.75)),
    ];
  }
  const place = (name: SpriteName) => {
    const side = name === "blood" ? -1 : 1;
    if (occupied) return translate([31 * side, -28], 0.85);
    if (bat) return translate([clues.length > 1 ? 15 * side : 0, 13], 0.72);
    return clues.length > 1 ? translate([15 * side, 0], 0.8) : translate([0, 0]);
  };
  const perch: Point = occupied ? [26, 32] : [0, clues.length > 0 ? -17 : 0];
  return [
    clues.map((name) => sprite(name, place(name))),
    bat && sprite("bat", translate(perch, occupied ? 0.8 : 0.95)),
  ];
}

function spritesAt(cell: Cell, places: Partial<Record<SpriteName, Cell[]>>): SpriteName[] {
  return (Object.keys(places) as SpriteName[]).filter((name) => places[name]?.includes(cell));
}

function walls(board: Board, { cell, supposed }: Tile): Child {
  const kind = kindOf(board, cell);
  const tone = supposed ? "supposed" : "";
  return [
    svg("path", { class: `passage-wall ${tone}`, d: PASSAGES[kind] }),
    kind === "." && svg("path", { class: `room-wall ${tone}`, d: chamber(cell) }),
  ];
}

function floor(board: Board, { cell, supposed }: Tile): Child {
  const kind = kindOf(board, cell);
  const stains = spritesAt(cell, { blood: board.blood, slime: board.slime }).join("-");
  const tone = supposed ? "supposed" : "";
  return [
    svg("path", { class: `passage ${tone}`, d: PASSAGES[kind] }),
    kind === "." && svg("path", { class: `room ${tone} ${stains}`, d: chamber(cell) }),
  ];
}

function layer(board: Board, tiles: Tile[], draw: (board: Board, tile: Tile) => Child): Child {
  return tiles
    .filter(({ cell }) => kindOf(board, cell) !== "?")
    .map((tile) => svg("g", { transform: translate(tile.at) }, draw(board, tile)));
}

/** All the walls come before any floor, so that cells join up. */
export function ground(board: Board, tiles: Tile[]): Child {
  const seen = tiles.filter(({ supposed }) => !supposed);
  return [
    layer(board, seen, (_, { cell }) => rock(cell)),
    layer(board, tiles, walls),
    layer(board, tiles, floor),
  ];
}

/** Clues, bats and hazards. Trails run between the ground and these. */
export function things(board: Board, tiles: Tile[]): Child {
  return layer(board, tiles, contents);
}

/** One cell by itself, as a swatch. `marks` holds a kind, and any of b and s. */
export function swatch(marks: string): SVGElement {
  const has = (mark: string) => (marks.includes(mark) ? ["a1"] : []);
  const board = { grid: [marks], blood: has("b"), slime: has("s"), bats: [], wumpus: [], pits: [] };
  const tile = { cell: "a1", at: [0, 0], supposed: false, occupied: false } as const;
  return svg(
    "svg",
    { class: "cave-swatch", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    ground(board, [tile]),
    things(board, [tile]),
  );
}
