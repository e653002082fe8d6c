/** How the squares of a dungeon look. Each is one unit wide. */
import "./dawdler.css";
import { h, svg, type Child } from "../ui/dom";
import type { Box, Square } from "../ui/viewport";

/** Floor on which the player has not stood. */
export const UNTRODDEN = ",";

const GROUND: Partial<Record<string, string>> = {
  "#": "rock",
  "?": "unexplored",
  [UNTRODDEN]: "untrodden",
};

/** Past this many squares in sight they are too small for gaps, and rows are drawn as runs. */
const MOST_DETAILED_SQUARES = 6000;

function mark([x, y]: Square, symbol: string): SVGElement {
  const shape = "ABT".includes(symbol)
    ? svg("rect", { class: "trapdoor", x: -0.4, y: -0.4, width: 0.8, height: 0.8, rx: 0.12 })
    : "abt".includes(symbol)
      ? svg("circle", { class: "endpoint", r: 0.38 })
      : symbol === "S" && svg("path", { class: "start", d: "M0-.48L.48 0 0 .48-.48 0z" });
  return svg(
    "g",
    { class: "mark", "data-symbol": symbol, transform: `translate(${x + 0.5} ${y + 0.5})` },
    shape,
    svg("text", {}, symbol),
  );
}

export function paintDungeon(
  sight: Box,
  symbolAt: (x: number, y: number) => string | undefined,
): SVGElement {
  const area = (sight.right - sight.left + 1) * (sight.bottom - sight.top + 1);
  const detailed = area <= MOST_DETAILED_SQUARES;
  const outlines = new Map<string, string>();
  const marks: SVGElement[] = [];
  for (let y = sight.top; y <= sight.bottom; y++) {
    for (let x = sight.left, run = 1; x <= sight.right; x += run, run = 1) {
      const symbol = symbolAt(x, y);
      if (symbol === undefined) continue;
      if (!`#.${UNTRODDEN}`.includes(symbol)) marks.push(mark([x, y], symbol));
      else while (!detailed && x + run <= sight.right && symbolAt(x + run, y) === symbol) run++;
      const ground = GROUND[symbol] ?? "floor";
      const outline = `M${x + 0.12} ${y + 0.12}h${run - 0.24}v.76h${0.24 - run}z`;
      outlines.set(ground, (outlines.get(ground) ?? "") + outline);
    }
  }
  const grounds = [...outlines].map(([ground, d]) => svg("path", { class: `ground ${ground}`, d }));
  return svg("g", { class: "dungeon" }, grounds, marks);
}

/** Oldest first. */
export function paintTrail(trail: Square[]): Child {
  return trail.map(([x, y], age) => {
    const r = 0.07 + (0.09 * (age + 1)) / trail.length;
    return svg("circle", { class: "footprint", cx: x + 0.5, cy: y + 0.5, r });
  });
}

/** A box round each square, with a cross in its corner. */
export function paintFaults({ left, top, right, bottom }: Box, faults: Square[]): Child {
  const d = faults
    .filter(([x, y]) => x >= left && x <= right && y >= top && y <= bottom)
    .map(([x, y]) => `M${x} ${y}h1v1h-1zm.82-.18l.36.36m0-.36l-.36.36`)
    .join("");
  return d && svg("path", { class: "faulty", d });
}

/** A ring round a square: a hint, or the editor's cursor. */
export function paintRing(kind: string, [x, y]: Square): Child {
  return svg("rect", { class: kind, x, y, width: 1, height: 1, rx: 0.18 });
}

export function swatch(symbol: string): SVGElement {
  const square = { left: 0, top: 0, right: 0, bottom: 0 };
  return svg(
    "svg",
    { class: "swatch", viewBox: "0 0 1 1", "aria-hidden": "true" },
    paintDungeon(square, () => symbol),
  );
}

export function mapKey(more: Record<string, string> = {}): HTMLElement {
  const meanings = {
    "?": "unexplored",
    S: "the start",
    A: "a trapdoor, A or B",
    a: "where A drops you",
    T: "a trapdoor, but which?",
    t: "an end, but whose?",
    ...more,
  };
  const items = Object.entries(meanings).map(([symbol, meaning]) =>
    h("li", {}, swatch(symbol), h("span", { class: "unseen" }, `${symbol}: `), meaning),
  );
  return h("ul", { class: "map-key", "aria-label": "Key to the map" }, items);
}
