/** The cave's inhabitants. Each is drawn about the origin, and fits a room at scale 1. */
import { svg } from "../../ui/dom";

const INK = "#241d2e";

function shape(d: string, fill: string, outline = 0): SVGElement {
  const stroke = outline ? { stroke: INK, "stroke-width": outline } : {};
  return svg("path", { d, fill, ...stroke, "stroke-linejoin": "round", "stroke-linecap": "round" });
}

function disc(x: number, y: number, r: number, fill: string, outline = 0): SVGElement {
  return shape(
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`,
    fill,
    outline,
  );
}

/** A shape and its mirror image. */
function pair(draw: () => SVGElement[]): SVGElement[] {
  return [...draw(), svg("g", { transform: "scale(-1 1)" }, draw())];
}

function wumpus(): SVGElement[] {
  const fur = "#8a55d6";
  return [
    ...pair(() => [
      shape("M12-22q12-1 13-13q8 12-2 22z", "#ffe9bd", 2.5),
      shape("M8 22v7q-3 5 2 5h11q5 0 0-6l-1-9z", "#6a3bb0", 2.5),
    ]),
    shape(
      "M0-25l5-4 2 5q14 2 19 14l6 2-3 5 5 6-5 2 2 7-6 0q-7 15-25 15t-25-15l-6 0 2-7-5-2 5-6-3-5 6-2q5-12 18-14l2-6z",
      fur,
      2.5,
    ),
    shape("M-18 3q18 6 36 0q-2 17-18 17t-18-17z", "#3a1030", 2),
    shape("M-8 18q8-8 16 0q-8 3-16 0z", "#f0647a"),
    ...pair(() => [
      shape("M15 4.5l-3.5 8-3.5-6.5zM7 6l-3.5 6-3.5-6z", "#fff"),
      disc(10, -8, 6.5, "#ffe36b", 2),
      disc(8.5, -7, 2.8, INK),
      shape("M3-12l14-6", "none", 3.5),
    ]),
  ];
}

function pit(): SVGElement[] {
  return [
    shape(
      "M-2-29q12-3 19 5q12 4 11 17q5 10-2 18q-1 13-14 14q-9 7-19 2q-13 0-16-12q-9-8-5-19q0-13 11-17q5-8 15-8z",
      "#63b32e",
      2.5,
    ),
    disc(0, 0, 21, "#2c4a2a", 2),
    disc(0, 3, 16, "#17261c"),
    disc(0, 6, 10.5, "#050807"),
    shape("M-15-17q15-10 30 0l-3 2v6q-3 4-5 0v-6h-6v10q-3 5-6 0v-10l-5 2z", "#63b32e"),
    disc(-22, 8, 2.2, "#d6f5a3"),
    disc(14, -22, 1.8, "#d6f5a3"),
  ];
}

function blood(): SVGElement[] {
  return [
    shape("M0-20q14 17 14 26a14 13.5 0 0 1-28 0q0-9 14-26z", "#d42439", 2.5),
    shape("M-8 5q-1 7 5 9q1-2-1-4t-2-6z", "#ffc4c4"),
  ];
}

function slime(): SVGElement[] {
  const bubble = (x: number, y: number, r: number) => [
    disc(x, y, r, "#9fdc52", 2.5),
    disc(x - r / 3, y - r / 3, r / 3.5, "#f6ffe0"),
  ];
  return [...bubble(-5, 7, 11.5), ...bubble(9, -7, 8), ...bubble(-6, -14, 4.5)];
}

function bat(): SVGElement[] {
  const hide = "#4b4668";
  return [
    ...pair(() => [shape("M4-3q8-11 23-8q-3 8 0 16q-7-4-10 3q-6-4-12 3z", hide, 2.5)]),
    shape("M-7-4l-1-11 6 5h4l6-5-1 11q3 13-7 18q-10-5-7-18z", "#6c6592", 2.5),
    ...pair(() => [disc(3.2, -3, 2, "#ffe36b")]),
  ];
}

function caver(): SVGElement[] {
  return [
    shape("M-15 23q0-13 15-13t15 13q-15 5-30 0z", "#2f6fd6", 2.5),
    disc(0, 1, 14, "#eab68c", 2.5),
    ...pair(() => [disc(5.2, 4, 2, INK)]),
    shape("M-3 9.5q3 2.5 6 0", "none", 1.6),
    shape("M-16-5q0-17 16-17t16 17q5 1 3 4h-38q-2-3 3-4z", "#ffb62e", 2.5),
    disc(0, -12, 5.5, "#fffdf0", 2.2),
  ];
}

/** It points east. */
function arrow(): SVGElement[] {
  return [shape("M-27-9h10l6 6.5h19v-9l21 11.5-21 11.5v-9h-19l-6 6.5h-10l5-9z", "#ffb62e", 2.5)];
}

/** It points east. */
function stride(): SVGElement[] {
  return [shape("M-8-15l20 15-20 15 5-15z", "#7fb0ff", 2.5)];
}

const SPRITES = { wumpus, pit, blood, slime, bat, caver, arrow, stride };

export type SpriteName = keyof typeof SPRITES;

export function sprite(name: SpriteName, transform?: string): SVGElement {
  return svg("g", { transform, class: `${name}-sprite` }, SPRITES[name]());
}

/** A sprite by itself, to go beside text. */
export function emblem(name: SpriteName): SVGElement {
  const half = { wumpus: 37, pit: 34, bat: 30, arrow: 30 }[name as string] ?? 26;
  const viewBox = [-half, -half, 2 * half, 2 * half].join(" ");
  return svg("svg", { class: "emblem", viewBox, "aria-hidden": "true" }, sprite(name));
}
