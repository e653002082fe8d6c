import { call } from "../../engine/client";
import type { Board, Cell, Level, Rules, Stance } from "../types";

/** What src/wasm/draft.hpp gives. */
export interface Draft {
  board: Board;
  player: Stance | null;
  /** Empty until the notes show somewhere to stand. */
  text: string;
}

export const BLANK: Draft = {
  board: {
    grid: Array<string>(6).fill("????????"),
    blood: [],
    slime: [],
    bats: [],
    wumpus: [],
    pits: [],
  },
  player: null,
  text: "",
};

/** The notes, with their history. Each change must end before the next begins. */
export class Notebook {
  draft = BLANK;
  private readonly past: Draft[] = [];
  private future: Draft[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Reads notes as a file has them, and checks `settings`. If either is refused, nothing changes. */
  async read(notes: string, settings: { rules: Rules; level: Level }): Promise<void> {
    this.set(await call<Draft>("advisor.read", { ...settings, notes }));
  }

  async mark(cell: Cell, mark: string, follow: boolean): Promise<void> {
    this.set(await call<Draft>("advisor.mark", { draft: this.draft, cell, mark, follow }));
  }

  set(draft: Draft): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.past.push(this.draft);
    this.future = [];
    this.draft = draft;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private shift(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.draft = draft;
  }
}
