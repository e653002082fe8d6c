import { complain } from "./messages";

/** Runs tasks one after another, so that each sees what the last one left however fast keys come. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  /** The caller handles a failure. */
  async run(task: () => Promise<void> | void): Promise<void> {
    const turn = this.last.then(task);
    this.last = turn.catch(() => undefined);
    return turn;
  }

  /** The user is told of a failure. */
  add(task: () => Promise<void> | void): void {
    this.run(task).catch((failure: unknown) => complain("That did not work", failure));
  }
}
