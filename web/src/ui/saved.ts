/** A value that survives a reload, where the browser allows that. */
export class Saved<Value> {
  private readonly key: string;

  /** Raise `version` when the value changes shape: what an older page saved is then left alone. */
  constructor(name: string, version: number) {
    this.key = `spelunk.${name}.v${version}`;
  }

  load(): Value | undefined {
    try {
      return (JSON.parse(localStorage.getItem(this.key) ?? "null") as Value | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  save(value: Value): void {
    try {
      localStorage.setItem(this.key, JSON.stringify(value));
    } catch {
      // Storage is full or forbidden. The page works without it.
    }
  }
}
