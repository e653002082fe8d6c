/** What report::wumpus_replay gives. */
import type { Board, Cell, Ending, Leg, Plan, Stance } from "../types";

/** What report::event_json gives. */
export interface Happening {
  story: string;
  at: Cell;
  player: Stance | null;
  arrow?: Leg[];
  ending?: Ending;
}

export type Grade = "safe" | "best gamble" | "gamble" | "needless risk" | "missed sure shot";

export interface Appraisal {
  action: string;
  grade: Grade;
  cost: number;
  sentence: string;
  reason: string;
  better?: Plan;
}

export interface Frame extends Happening {
  /** Indexes into `seen` and `truths`. */
  seen: number;
  truth: number;
  /** Of winning from here. */
  chance: number;
  /** The move that was made from here. */
  next?: Appraisal;
}

export interface Reviewed {
  title: string;
  summary: string;
  finished: boolean;
  seen: Board[];
  truths: Board[];
  frames: Frame[];
}

export function isMistake(grade: Grade): boolean {
  return grade === "needless risk" || grade === "missed sure shot";
}
