import { at } from '../../helpers/at';
import { Puzzle } from '../Puzzle';
import { GAP, positionsOn } from '../tiles';
import type { Walk } from './Trail';

/** How far a position is from solved. */
export interface Finding {
  distance: number;
  /** The cell of a tile whose move brings it closer. The goal has none. */
  best: number | undefined;
}

export interface Distance extends Finding {
  isExact: boolean;
}

/** What is known so far of each position of a walk: its true distance, or else a guess that is no more than that. */
export class Distances {
  readonly puzzle: Puzzle;
  readonly positions: number[][];
  readonly guesses: Finding[];
  private readonly keys: string[];
  /** It also holds the positions of each solution found, which the walk often passes through. */
  private readonly proven = new Map<string, Finding>();

  constructor({ opening, route, solution }: Walk) {
    const puzzle = (this.puzzle = new Puzzle(opening));
    this.positions = positionsOn(route, opening.tiles);
    this.keys = this.positions.map((tiles) => this.keyOf(tiles));
    this.guesses = this.positions.map((tiles) => ({
      distance: puzzle.bound(puzzle.boardOf(tiles)),
      best: undefined,
    }));
    this.proven.set(String(puzzle.goal), { distance: 0, best: undefined });
    if (solution) this.proveRoute(0, solution);
  }

  exact(index: number): Finding | undefined {
    return this.proven.get(this.keys[index] ?? '');
  }

  gapAt(index: number): number {
    return at(this.positions, index).indexOf(GAP);
  }

  prove(index: number, finding: Finding): void {
    this.proven.set(at(this.keys, index), finding);
  }

  /** What is left of a shortest solution is a shortest solution too. */
  proveRoute(index: number, route: readonly number[]): void {
    positionsOn(route, at(this.positions, index)).forEach((tiles, made) =>
      this.proven.set(this.keyOf(tiles), { distance: route.length - made, best: route[made] }),
    );
  }

  /** Guesses fall short, so each is raised by as much as the guess at the next proven position did. */
  all(): Distance[] {
    let shortfall = 0;
    const lastFirst = [...this.guesses.entries()].reverse().map(([index, guess]): Distance => {
      const exact = this.exact(index);
      if (!exact) return { ...guess, distance: guess.distance + shortfall, isExact: false };
      shortfall = exact.distance - guess.distance;
      return { ...exact, isExact: true };
    });
    // Estimates too must differ by one move from both their neighbours.
    for (const step of [-1, -1, 1, 1]) {
      lastFirst.forEach((each, index) => {
        const limit = (lastFirst[index - 1]?.distance ?? each.distance - step) + step;
        if (!each.isExact) each.distance = (step < 0 ? Math.max : Math.min)(each.distance, limit);
      });
      lastFirst.reverse();
    }
    return lastFirst.reverse();
  }

  private keyOf(tiles: readonly number[]): string {
    return String(this.puzzle.boardOf(tiles));
  }
}
