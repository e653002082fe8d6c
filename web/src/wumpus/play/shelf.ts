import { Saved } from "../../ui/saved";

export interface Tally {
  won: number;
  eaten: number;
  fell: number;
}

/** All that a link needs to name a game. A game from a file may have no ID. */
export interface Ticket {
  id?: string;
  blindfold: boolean;
  express: boolean;
}

export interface Shelved extends Ticket {
  record: string;
  moves: number;
  ending?: string;
}

const MOST_GAMES = 8;

function same(one: Ticket, other: Ticket): boolean {
  return (
    one.id?.toLowerCase() === other.id?.toLowerCase() &&
    one.blindfold === other.blindfold &&
    one.express === other.express
  );
}

/** The latest games and the tally, so that neither a reload nor a new game loses one. */
export class Shelf {
  private readonly savedGames: Saved<Shelved[]>;
  private readonly savedTally: Saved<Tally>;

  constructor(name: string) {
    this.savedGames = new Saved(`${name}.games`, 1);
    this.savedTally = new Saved(`${name}.tally`, 1);
  }

  /** The latest first. They are read afresh, since another tab may have added one. */
  get games(): Shelved[] {
    const games = this.savedGames.load();
    return Array.isArray(games) ? games : [];
  }

  get tally(): Tally {
    return { won: 0, eaten: 0, fell: 0, ...this.savedTally.load() };
  }

  find(ticket: Ticket): Shelved | undefined {
    return this.games.find((game) => same(game, ticket));
  }

  put({ id, blindfold, express, record, moves, ending }: Shelved): void {
    const game = { id, blindfold, express, record, moves, ending };
    const others = this.games.filter((other) => !same(other, game) && other.moves > 0);
    this.savedGames.save([game, ...others].slice(0, MOST_GAMES));
  }

  /** Adds what a move has added to its own game's tally. */
  count(before: Tally, after: Tally): void {
    const { tally } = this;
    for (const kind of ["won", "eaten", "fell"] as const) tally[kind] += after[kind] - before[kind];
    this.savedTally.save(tally);
  }
}
