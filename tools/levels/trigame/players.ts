// Stand-ins for people, who play on a level's graph.
import type { Random } from '../../../src/logic/core/Random';
import { DIRECTIONS, type Direction } from '../../../src/logic/geometry/direction';
import { at } from '../../../src/logic/helpers/at';
import { bestMoves, type Node } from './graph';

const LOOK_AHEAD = 2;
const ERROR_RATE = 0.15;
/** Moves and undos. At three seconds each, this is two minutes. */
const PATIENCE = 40;

/**
 * The moves that it won in, or undefined if it gave up. It makes for the most joins that it can see, prefers
 * positions that are new to it, and sometimes moves at random. When told of a dead end it undoes, and remembers.
 */
export function playFallibly(start: Node, random: Random): number | undefined {
  const visits = new Map<Node, number>([[start, 1]]);
  const isKnownDead = (node: Node): boolean => node.toWin === Infinity && visits.has(node);
  const promise = (node: Node, sight: number): number => {
    if (node.toWin <= sight) return 100 - node.toWin;
    const later = sight > 0 ? [...node.moves.values()].filter((next) => !isKnownDead(next)) : [];
    // A join now is worth more than the same join later.
    return Math.max(-node.pieces, ...later.map((next) => promise(next, sight - 1) - 0.1));
  };
  const appeal = (node: Node): number =>
    promise(node, LOOK_AHEAD - 1) - (visits.get(node) ?? 0) + random.fraction() / 20;

  let [here, moves] = [start, 0];
  for (let actions = 0; actions < PATIENCE; actions++) {
    const choices = [...here.moves.values()].filter((next) => !isKnownDead(next));
    const appeals = choices.map(appeal);
    const errs = random.fraction() < ERROR_RATE;
    const next = errs ? random.pick(choices) : at(choices, appeals.indexOf(Math.max(...appeals)));
    visits.set(next, (visits.get(next) ?? 0) + 1);
    if (next.toWin === Infinity) actions++;
    else [here, moves] = [next, moves + 1];
    if (here.toWin === 0) return moves;
  }
  return undefined;
}

/** The exact chance that random presses win in par. A refused press costs nothing, so only legal ones count. */
export function chanceOfPar(node: Node): number {
  if (node.toWin === 0) return 1;
  return bestMoves(node).reduce((sum, [, next]) => sum + chanceOfPar(next) / node.moves.size, 0);
}

const ordersOf = (directions: readonly Direction[]): Direction[][] =>
  directions.length === 0
    ? [[]]
    : directions.flatMap((first) =>
        ordersOf(directions.filter((other) => other !== first)).map((rest) => [first, ...rest]),
      );

/** The 24 orders in which the four arrows can be pressed round and round. */
export const CYCLES = ordersOf(DIRECTIONS);

export function cycleWinsInPar(start: Node, cycle: readonly Direction[]): boolean {
  let here = start;
  for (let press = 0; here.toWin > 0; press++) {
    const next = here.moves.get(at(cycle, press % cycle.length));
    if (next && next.toWin >= here.toWin) return false;
    here = next ?? here;
  }
  return true;
}
