import "./ui/styles.css";
import "./app/fonts.css";
import "./app/shell.css";
import { Shell } from "./app/shell";
import { dawdlerView } from "./dawdler/view";
import { watchView } from "./dawdler/watch";
import { homeView } from "./home/view";
import { acceptDrops, replayView } from "./replay/view";
import { tilesView } from "./tiles/view";
import { advisorView } from "./wumpus/advisor/view";
import { emblem } from "./wumpus/board/sprites";
import { puzzleView } from "./wumpus/play/puzzles";
import { playView } from "./wumpus/play/view";

const tabs = [playView, puzzleView, advisorView, dawdlerView, watchView, tilesView, replayView];
const shell = new Shell(homeView, tabs, emblem("wumpus"));
acceptDrops(() => shell.screen);

const favicon = new XMLSerializer().serializeToString(emblem("wumpus"));
document
  .querySelector("link[rel=icon]")
  ?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(favicon)}`);
