import { fill, h } from "../ui/dom";
import { Viewport, type Scene } from "../ui/viewport";

/** All the pieces of the map, small, side by side. */
export class Shelf {
  readonly element = h("div", { class: "shelf", role: "group", "aria-label": "Pieces of the map" });
  private readonly places: Viewport[] = [];

  show(pieces: Scene[]): void {
    const used = pieces.map((piece, nth) => {
      const place = (this.places[nth] ??= new Viewport("small", { least: 0, most: 22 }));
      place.show(piece);
      place.element.classList.toggle("current", piece.player !== undefined);
      return place.element;
    });
    if (used.length !== this.element.childElementCount) fill(this.element, used);
  }
}
