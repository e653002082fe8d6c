import type { View } from "../app/view";
import { h } from "../ui/dom";

export const tilesView: View = {
  id: "tiles",
  title: "Tiles",
  icon: "maze",
  create: () => ({ element: h("h1", {}, "Tiles") }),
};
