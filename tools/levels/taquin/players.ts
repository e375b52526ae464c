import type { Random } from '../../../src/logic/core/Random';
import { DIRECTIONS, type Direction } from '../../../src/logic/geometry/direction';
import { at } from '../../../src/logic/helpers/at';
import { JOURNEY } from '../../../src/logic/journey/levels';
import { MOST_STARS, starsForMoves } from '../../../src/logic/journey/stars';
import { limitsFor, type Level, type Opening } from '../../../src/logic/taquin/level';
import { Puzzle } from '../../../src/logic/taquin/Puzzle';
import { Taquin } from '../../../src/logic/taquin/Taquin';
import { GAP } from '../../../src/logic/taquin/tiles';

/** It sees six moves ahead, makes one move in twenty at random, and gives up after three minutes at a move a second. */
const FALLIBLE = { sight: 6, slips: 0.05, patience: 180 };

/** The stars that the fallible player earns in one try, or 0 if it gives up. */
export function fallibleStars(opening: Opening, par: number, random: Random): number {
  const puzzle = new Puzzle(opening);
  const board = puzzle.boardOf(opening.tiles);
  const visits = new Map<string, number>();
  const swap = (from: number, gap: number): void => {
    [board[gap], board[from]] = [at(board, from), GAP];
  };
  /** The nearest to the goal that this move can lead, within sight. A win counts for more the sooner it comes. */
  const prospect = (from: number, gap: number, bound: number, sight: number): number => {
    const after = bound + puzzle.change(board, from, gap);
    if (after === 0) return -sight;
    if (sight === 1) return after;
    swap(from, gap);
    let best = Infinity;
    for (const next of at(puzzle.exits, from))
      if (next !== gap) best = Math.min(best, prospect(next, from, after, sight - 1));
    swap(gap, from);
    return best;
  };

  let previous: number | undefined;
  for (let moves = 0; moves <= FALLIBLE.patience; moves++) {
    const [gap, bound] = [board.indexOf(GAP), puzzle.bound(board)];
    if (bound === 0) return starsForMoves(moves, limitsFor(par));
    const choices = random.shuffled(at(puzzle.exits, gap)).map((from) => {
      // It tires of a move that it has made here before, and takes one back only for a clear gain.
      const key = [...board, from].join();
      const weariness = 2 * (visits.get(key) ?? 0) + (from === previous ? 1 : 0);
      return { from, key, cost: prospect(from, gap, bound, FALLIBLE.sight) + weariness };
    });
    if (random.fraction() >= FALLIBLE.slips) choices.sort((one, other) => one.cost - other.cost);
    const { from, key } = at(choices, 0);
    visits.set(key, (visits.get(key) ?? 0) + 1);
    swap(from, gap);
    previous = gap;
  }
  return 0;
}

/** Players who do not look at the board. Each gives the arrow for its nth press. */
export const BLIND = {
  random: (random: Random) => (): Direction => random.pick(DIRECTIONS),
  cycling: (random: Random) => {
    const order = random.shuffled(DIRECTIONS);
    return (press: number): Direction => at(order, press % order.length);
  },
};

export function gameOf(level: Level): Taquin {
  return new Taquin(Taquin.deal({ mode: JOURNEY, seed: '', parameters: {}, atOnce: true }, level));
}

/** One try by the real rules, in which a refused arrow costs nothing. */
export function earnsThreeStars(level: Level, arrow: (press: number) => Direction): boolean {
  const game = gameOf(level);
  for (let press = 0; !game.outcome && game.stars === MOST_STARS; press++) game.play(arrow(press));
  return game.stars === MOST_STARS;
}
