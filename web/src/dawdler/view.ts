import type { View } from "../app/view";
import { h } from "../ui/dom";

export const dawdlerView: View = {
  id: "dawdler",
  title: "Dawdler",
  icon: "map",
  create: () => ({ element: h("h1", {}, "Dawdler") }),
};
