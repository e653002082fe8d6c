import type { Position } from "../explain/explain";
import type { Level, Rules } from "../types";

export interface Settings extends Omit<Position, "notes"> {
  /** No bat has carried the player off. */
  grounded: boolean;
}

export type Question = Position & Settings;

export const DEFAULTS: Settings = { rules: "pure", level: "hard", grounded: false };

/** The fields of the link that opens the advisor on a position. */
export function positionLink({ notes, rules, level, grounded }: Question): Record<string, string> {
  if (!notes) return { advisor: "" };
  return {
    notes: notes.replace(/ +/g, " ").trim(),
    ...(rules !== DEFAULTS.rules && { rules }),
    ...(level !== DEFAULTS.level && { level }),
    ...(grounded && { grounded: "" }),
  };
}

/** The engine checks them when it reads the notes. */
export function settingsIn(link: URLSearchParams): Settings {
  return {
    rules: (link.get("rules")?.toLowerCase() ?? DEFAULTS.rules) as Rules,
    level: (link.get("level")?.toLowerCase() ?? DEFAULTS.level) as Level,
    grounded: link.has("grounded"),
  };
}
