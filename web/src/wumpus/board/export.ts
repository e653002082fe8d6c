/** Saves a board as a picture that looks the same outside the page. */
import { button } from "../../ui/controls";
import { h, setAttributes } from "../../ui/dom";
import { download } from "../../ui/files";
import { attempt } from "../../ui/messages";
import type { BoardView } from "./board";

const PADDING = 16;

const INHERITED = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
];

/** Gives `copy` as attributes what style sheets give `original`. */
function bakeStyles(original: Element, copy: Element, parent?: CSSStyleDeclaration): void {
  const style = getComputedStyle(original);
  for (const property of INHERITED) {
    const value = style.getPropertyValue(property);
    if (value !== parent?.getPropertyValue(property)) copy.setAttribute(property, value);
  }
  setAttributes(copy, {
    class: false,
    style: false,
    opacity: style.opacity !== "1" && style.opacity,
    display: style.display === "none" && "none",
  });
  if (original.matches(".player")) copy.setAttribute("transform", style.transform);
  [...original.children].forEach((child, index) => {
    const twin = copy.children[index];
    if (twin) bakeStyles(child, twin, style);
  });
}

function toSvg({ picture }: BoardView): Blob {
  const copy = picture.cloneNode(true) as SVGSVGElement;
  bakeStyles(picture, copy);
  const box = picture.viewBox.baseVal;
  const [width, height] = [box.width + 2 * PADDING, box.height + 2 * PADDING];
  const viewBox = [box.x - PADDING, box.y - PADDING, width, height].join(" ");
  setAttributes(copy, { width, height, viewBox });
  copy.style.background = getComputedStyle(document.body).backgroundColor;
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

async function toPng(board: BoardView): Promise<Blob> {
  const image = h("img", { src: URL.createObjectURL(toSvg(board)) });
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

/** The buttons that save the board, after any `others` of their kind. */
export function saveRow(board: BoardView, ...others: HTMLElement[]): HTMLElement {
  const savePng = async () => download("cave.png", await toPng(board));
  return h(
    "div",
    { class: "row save-row" },
    others,
    button("SVG", () => download("cave.svg", toSvg(board)), { kind: "quiet", icon: "download" }),
    button("PNG", () => attempt("The picture was not saved", savePng), {
      kind: "quiet",
      icon: "download",
    }),
  );
}
