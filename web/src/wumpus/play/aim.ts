import { h, svg } from "../../ui/dom";
import { ANGLES, HEIGHT, pointOfDoor, sideOf, WIDTH } from "../board/geometry";
import { sprite } from "../board/sprites";
import { describeDoor } from "../board/words";
import type { Door } from "../types";

/** An arrow to press on each door, to lie over a board. */
export function aimButtons(doors: Door[], shoot: (door: Door) => void): HTMLElement[] {
  return doors.map((door) => {
    const [x, y] = pointOfDoor(door);
    const label = `Shoot ${describeDoor(door)}`;
    const arrow = sprite("arrow", `rotate(${ANGLES[sideOf(door)]})`);
    return h(
      "button",
      {
        type: "button",
        class: "aim",
        style: `left: ${(100 * x) / WIDTH}%; top: ${(100 * y) / HEIGHT}%`,
        "aria-label": label,
        title: label,
        onclick: () => shoot(door),
      },
      svg("svg", { viewBox: "-38 -38 76 76", "aria-hidden": "true" }, arrow),
    );
  });
}
