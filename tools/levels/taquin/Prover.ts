import { at } from '../../../src/logic/helpers/at';
import type { Puzzle } from '../../../src/logic/taquin/Puzzle';
import { GAP } from '../../../src/logic/taquin/tiles';

/** A board as a string, which a Map can hold. */
const keyOf = (board: readonly number[]): string => String.fromCharCode(...board);
const GAP_KEY = keyOf([GAP]);

/** Every position within some number of moves of one, and how far each is. */
class Reach {
  readonly depths: Map<string, number>;
  rim: string[];
  depth = 0;

  constructor(
    centre: string,
    private readonly exits: readonly number[][],
  ) {
    this.rim = [centre];
    this.depths = new Map([[centre, 0]]);
  }

  grow(): void {
    const rim: string[] = [];
    this.depth++;
    for (const key of this.rim)
      for (const next of this.beside(key)) {
        if (this.depths.has(next)) continue;
        this.depths.set(next, this.depth);
        rim.push(next);
      }
    this.rim = rim;
  }

  /** Each shortest way from a position to the centre, as the gap's cells, with both ends. */
  waysIn(key: string): number[][] {
    const [gap, depth] = [key.indexOf(GAP_KEY), this.depths.get(key) ?? 0];
    if (depth === 0) return [[gap]];
    const nearer = this.beside(key).filter((next) => this.depths.get(next) === depth - 1);
    return nearer.flatMap((next) => this.waysIn(next).map((way) => [gap, ...way]));
  }

  private beside(key: string): string[] {
    const gap = key.indexOf(GAP_KEY);
    const board: number[] = [];
    for (let cell = 0; cell < key.length; cell++) board.push(key.charCodeAt(cell));
    return at(this.exits, gap).map((from) => {
      board[gap] = key.charCodeAt(from);
      board[from] = GAP;
      const next = keyOf(board);
      board[from] = key.charCodeAt(from);
      return next;
    });
  }
}

/** Breadth first from both ends. It uses no estimate, so what it finds is a proof. */
export class Prover {
  private readonly fromGoal: Reach;
  private asked = 0;

  constructor(private readonly puzzle: Puzzle) {
    this.fromGoal = new Reach(keyOf(puzzle.goal), puzzle.exits);
  }

  /** Every shortest route of the gap, or none if they take more than `most` moves. */
  shortestRoutes(tiles: readonly number[], most = Infinity): number[][] {
    const { fromGoal, puzzle } = this;
    const fromStart = new Reach(keyOf(puzzle.boardOf(tiles)), puzzle.exits);
    this.asked++;
    for (;;) {
      const met = fromStart.rim.filter((key) => fromGoal.depths.has(key));
      if (met.length > 0) {
        const routes = met.flatMap((key) =>
          fromStart
            .waysIn(key)
            .flatMap((back) =>
              fromGoal.waysIn(key).map((on) => [...back.slice(1).reverse(), ...on].slice(1)),
            ),
        );
        return routes.filter((route) => route.length <= most);
      }
      if (fromStart.depth + fromGoal.depth >= most || fromStart.rim.length * fromGoal.rim.length === 0)
        return [];
      // The goal's side is kept for the next question, so it earns more of the work with each.
      (fromGoal.rim.length < fromStart.rim.length * this.asked ? fromGoal : fromStart).grow();
    }
  }
}
