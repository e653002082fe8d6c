/** Shows a grid that may be larger than its place on the page. */
import "./viewport.css";
import { button } from "./controls";
import { fill, h, setAttributes, svg, type Child } from "./dom";

export type Square = [x: number, y: number];

/** A rectangle of squares, both corners included. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Scene {
  title: string;
  /** For those who cannot see it. */
  description: string;
  box: Box;
  /** Kept in sight. */
  focus: Square;
  player?: Square;
  /** Draws the squares in sight, each one unit wide. */
  paint(sight: Box): Child;
}

/** The size of a square in pixels, at least and at most. */
export interface Zoom {
  least: number;
  most: number;
}

/** Zooming out stops here, so that drawing stays quick. */
const MOST_SQUARES_ACROSS = 520;

export function boxOf(rows: string[]): Box {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 1);
  return { left: 0, top: 0, right: width - 1, bottom: rows.length - 1 };
}

export function squaresOf({ left, top, right, bottom }: Box): Square[] {
  const squares: Square[] = [];
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) squares.push([x, y]);
  return squares;
}

/** Where a view `room` long begins: centred on the content if that fits, and else on the focus. */
function viewStart(first: number, length: number, room: number, focus: number): number {
  if (length <= room) return first - (room - length) / 2;
  return Math.max(first, Math.min(focus + 0.5 - room / 2, first + length - room));
}

export class Viewport {
  readonly element: HTMLElement;
  readonly picture: SVGSVGElement;
  private readonly title = h("span");
  private readonly ground = svg("g");
  private readonly token = svg(
    "g",
    { class: "traveller" },
    svg("circle", { class: "glow", r: 0.62 }),
    svg("circle", { class: "body", r: 0.3 }),
    svg("circle", { class: "flame", r: 0.11 }),
  );
  private readonly fitButton = button("Show the whole map", () => this.toggleFit(), {
    kind: "icon",
    icon: "eye",
  });
  private scene: Scene | undefined;
  private showsAll = false;
  private size = { width: 0, height: 0 };

  constructor(
    kind: string,
    private readonly zoom: Zoom,
  ) {
    this.picture = svg("svg", { role: "img" }, this.ground, this.token);
    this.fitButton.hidden = true;
    const caption = h("figcaption", {}, this.title, this.fitButton);
    this.element = h("figure", { class: `viewport ${kind}` }, caption, this.picture);
    new ResizeObserver(() => {
      this.size = this.picture.getBoundingClientRect();
      this.draw();
    }).observe(this.element);
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.title.textContent = scene.title;
    this.picture.setAttribute("aria-label", `${scene.title}: ${scene.description}`);
    this.draw();
  }

  squareAt({ clientX, clientY }: MouseEvent): Square {
    const toSquares = this.picture.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toSquares);
    return [Math.floor(x), Math.floor(y)];
  }

  private toggleFit(): void {
    this.showsAll = !this.showsAll;
    this.draw();
  }

  private draw(): void {
    const { scene, size, zoom } = this;
    if (!scene || size.width === 0) return;
    const { box, focus, player } = scene;
    const margin = 0.25;
    const width = box.right - box.left + 1 + 2 * margin;
    const height = box.bottom - box.top + 1 + 2 * margin;
    const fitting = Math.min(size.width / width, size.height / height, zoom.most);
    const least = this.showsAll ? 0 : zoom.least;
    const scale = Math.max(fitting, least, Math.max(size.width, size.height) / MOST_SQUARES_ACROSS);
    this.fitButton.hidden = fitting >= zoom.least;
    setAttributes(this.fitButton, { "aria-pressed": String(this.showsAll) });

    const [across, down] = [size.width / scale, size.height / scale];
    const x = viewStart(box.left - margin, width, across, focus[0]);
    const y = viewStart(box.top - margin, height, down, focus[1]);
    this.picture.setAttribute("viewBox", `${x} ${y} ${across} ${down}`);
    const sight = {
      left: Math.max(box.left, Math.floor(x)),
      top: Math.max(box.top, Math.floor(y)),
      right: Math.min(box.right, Math.floor(x + across)),
      bottom: Math.min(box.bottom, Math.floor(y + down)),
    };
    fill(this.ground, scene.paint(sight));

    this.token.style.display = player ? "" : "none";
    if (!player) return;
    // The player stays easy to find however small the squares are.
    this.token.style.scale = String(Math.max(1, 14 / scale));
    this.token.style.translate = `${player[0] + 0.5}px ${player[1] + 0.5}px`;
  }
}
