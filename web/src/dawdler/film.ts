import type { Film } from "../replay/film";
import { h } from "../ui/dom";

/** What report::dawdler_replay gives. */
interface Frames {
  actions: string[];
}

export function dawdlerFilm({ actions }: Frames): Film {
  return {
    stage: h("div"),
    length: actions.length + 1,
    rate: 4,
    show: (frame) => actions[frame - 1] ?? "The start.",
  };
}
