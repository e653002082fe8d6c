import "./ui/styles.css";
import "./app/fonts.css";
import "./app/shell.css";
import { Shell } from "./app/shell";
import { dawdlerView } from "./dawdler/view";
import { watchView } from "./dawdler/watch";
import { acceptDrops, replayView } from "./replay/view";
import { tilesView } from "./tiles/view";
import { icon } from "./ui/icons";

const shell = new Shell(replayView, [dawdlerView, watchView, tilesView, replayView], icon("compass"));
acceptDrops(() => shell.screen);
