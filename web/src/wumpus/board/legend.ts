/** Says what the marks on a board mean. */
import { h, svg, type Child } from "../../ui/dom";
import type { Scene, Spotlights, Trails } from "../types";
import { spotlight } from "./overlays";

const SPOTLIGHT_WORDS: Partial<Record<keyof Spotlights, string>> = {
  clues: "must reach",
  spared: "must not reach",
  places: "may be here",
  struck: "ruled out",
};

const TRAIL_WORDS: Partial<Record<keyof Trails, string>> = {
  blood: "blood’s way",
  slime: "slime’s way",
  arrow: "the arrow",
};

export function legendEntry(picture: Child, words: string): HTMLElement {
  return h("li", {}, picture, words);
}

export function sample(...marks: Child[]): SVGElement {
  return svg("svg", { class: "emblem", viewBox: "-52 -52 104 104", "aria-hidden": "true" }, marks);
}

function trailSample(kind: string): SVGElement {
  const line = (style: string) =>
    svg("path", { class: style, d: "M-18 0H18", transform: "scale(2)" });
  return kind === "arrow"
    ? sample(line("flight flight-edge"), line("flight flight-core"))
    : sample(line(`trail ${kind}-trail`));
}

/** The entries for just those marks that `scene` has. */
export function legendFor({ spotlights = {}, trails = {}, supposed = [] }: Scene): Child {
  const dashedRoom = [
    svg("circle", { class: "room-wall supposed", r: 40 }),
    svg("circle", { class: "room supposed", r: 40 }),
  ];
  return [
    supposed.length > 0 && legendEntry(sample(dashedRoom), "supposed"),
    Object.entries(SPOTLIGHT_WORDS).map(([name, words]) => {
      const kind = name as keyof Spotlights;
      return Boolean(spotlights[kind]?.length) && legendEntry(sample(spotlight(kind)), words);
    }),
    Object.entries(TRAIL_WORDS).map(
      ([kind, words]) =>
        Boolean(trails[kind as keyof Trails]?.length) && legendEntry(trailSample(kind), words),
    ),
  ];
}
