import "./home.css";
import example from "../../../examples/blind-shot.txt";
import { linkTo, type Screen, type View } from "../app/view";
import { call } from "../engine/client";
import { button } from "../ui/controls";
import { h, type Child } from "../ui/dom";
import { icon, type IconName } from "../ui/icons";
import { DEFAULTS } from "../wumpus/advisor/link";
import { BoardView } from "../wumpus/board/board";
import { explain, type Explanation } from "../wumpus/explain/explain";
import { todaysPuzzle } from "../wumpus/play/puzzles";
import { rules } from "./rules";

const POSITION = { ...DEFAULTS, notes: example };
const SHOT = "f2E";

function hero(board: BoardView): Child {
  const link = (href: string, kind: string, picture: IconName, words: string) =>
    h("a", { class: `button ${kind}-button`, href }, icon(picture), words);
  return h(
    "section",
    { class: "hero" },
    h(
      "div",
      { class: "pitch" },
      h("h1", {}, "Hunt the Wumpus. ", h("em", {}, "Never guess.")),
      h(
        "p",
        {},
        "Somewhere in the dark a beast is asleep, and you have one arrow. Read the blood and the slime, work out where it lies, and shoot.",
      ),
      h(
        "div",
        { class: "row" },
        link("#play", "primary", "arrow", "Play"),
        link(linkTo({ puzzle: todaysPuzzle() }), "plain", "puzzle", "Today’s puzzle"),
        link("#advisor", "plain", "compass", "Get advice"),
      ),
    ),
    h(
      "figure",
      {},
      board.element,
      h(
        "figcaption",
        { class: "note" },
        "Two possible lairs, yet this arrow cannot miss.",
        button("See why", () => explain(POSITION, SHOT), { kind: "quiet", icon: "bulb" }),
      ),
    ),
  );
}

function more(): Child {
  const entry = (href: string, picture: IconName, title: string, words: string) =>
    h("a", { class: "card", href }, h("h3", {}, icon(picture), title), h("p", {}, words));
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, "More in the dark"),
    h(
      "div",
      { class: "other-games" },
      entry("#dawdler", "map", "Dungeon Dawdler", "Map a dungeon blind, trapdoors and all."),
      entry("#watch", "eye", "Watch the solver", "Draw a dungeon, and see it mapped step by step."),
      entry(
        "#tiles",
        "maze",
        "Tile Traveller",
        "Find your way through a maze, told only which ways are open.",
      ),
      entry(
        "#replay",
        "film",
        "Replay",
        "Step through a saved game, or see where a judged program went wrong.",
      ),
    ),
  );
}

function create(): Screen {
  const board = new BoardView();
  const colophon = h(
    "p",
    { class: "note colophon" },
    "This one file is all of it: it works offline, and sends nothing anywhere.",
  );
  return {
    element: h("div", { class: "home" }, hero(board), rules(), more(), colophon),
    async enter() {
      const { slides } = await call<Explanation>("advisor.explain", { ...POSITION, subject: SHOT });
      const [claim, firstStep] = slides;
      if (claim) board.show({ ...claim, spotlights: { places: firstStep?.spotlights?.places } });
    },
  };
}

export const homeView: View = { id: "home", title: "Spelunk", icon: "compass", create };
