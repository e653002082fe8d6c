/** Four ways to go, for fingers: a pad of buttons, and swipes. */
import { button } from "./controls";
import { h } from "./dom";
import { HEADING_NAMES, type Heading } from "./keys";

const PAD_ICONS = { N: "up", W: "left", E: "right", S: "down" } as const;

export function directionPad(go: (heading: Heading) => void): HTMLElement {
  const buttons = (Object.keys(PAD_ICONS) as Heading[]).map((heading) => {
    const look = { kind: "icon", icon: PAD_ICONS[heading] } as const;
    const key = button(`Go ${HEADING_NAMES[heading]}`, () => go(heading), look);
    key.dataset.heading = heading;
    return key;
  });
  return h("div", { class: "pad", role: "group", "aria-label": "Directions" }, buttons);
}

const SWIPE_PIXELS = 28;

export function onSwipe(element: HTMLElement, go: (heading: Heading) => void): void {
  let start: PointerEvent | undefined;
  element.classList.add("swipes");
  element.addEventListener("pointerdown", (event) => (start = event));
  element.addEventListener("pointerup", (end) => {
    if (!start || end.pointerType === "mouse") return;
    const [dx, dy] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    if (Math.abs(dx) > Math.abs(dy)) go(dx > 0 ? "E" : "W");
    else go(dy > 0 ? "S" : "N");
  });
}
