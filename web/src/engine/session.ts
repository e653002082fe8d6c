import { Saved } from "../ui/saved";
import { Turns } from "../ui/turns";
import { call } from "./client";

/** A seed for a new world. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** A game that the engine plays on from its record, which also survives a reload. */
export class Session<Game extends { record: string }> {
  game: Game | undefined;
  private readonly saved: Saved<string>;
  private readonly turns = new Turns();

  /** `name` is the engine's call, which takes a record or the makings of a game, and an action. */
  constructor(
    private readonly name: string,
    private readonly show: (game: Game) => void,
  ) {
    this.saved = new Saved(name, 1);
  }

  /** If the engine refuses, the game so far stays. */
  start(makings: object): Promise<void> {
    return this.turns.run(() => this.ask(makings));
  }

  /** Goes on with the saved game, and says whether there was one that could be read. */
  async restore(): Promise<boolean> {
    const record = this.saved.load();
    if (record !== undefined) await this.start({ record }).catch(() => undefined);
    return this.game !== undefined;
  }

  act(action: object): void {
    this.turns.add(async () => {
      if (this.game) await this.ask({ record: this.game.record, ...action });
    });
  }

  private async ask(args: object): Promise<void> {
    this.game = await call<Game>(this.name, args);
    this.saved.save(this.game.record);
    this.show(this.game);
  }
}
