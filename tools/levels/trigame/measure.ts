import { Random } from '../../../src/logic/core/Random';
import type { Direction } from '../../../src/logic/geometry/direction';
import { at } from '../../../src/logic/helpers/at';
import { cellsWith, fixturesOf, type Fixture } from '../../../src/logic/trigame/puzzle/fixtures';
import type { PuzzleState } from '../../../src/logic/trigame/puzzle/Puzzle';
import { bestMoves, explore, fewestMoves, type Node } from './graph';
import { chanceOfPar, CYCLES, cycleWinsInPar, playFallibly } from './players';
import { without } from './without';

/** docs/trigame-levels.md says what each figure means. Shares run from 0 to 1. */
export interface Measures {
  par: number;
  solution: Direction[];
  solutions: number;
  positions: number;
  dead: number;
  firstDead: number;
  lures: number;
  quiet: number;
  needs: Fixture[];
  idle: number;
  random: number;
  cycles: number;
  wins: number;
  inPar: number;
}

/** Undefined for a board that cannot be won, or has too many positions. The fallible player has `tries` at it. */
export function measure(start: PuzzleState, tries: number): Measures | undefined {
  const nodes = explore(start);
  const first = nodes?.[0];
  if (!nodes || !first || first.toWin === Infinity || first.toWin === 0) return undefined;
  const par = first.toWin;
  const steps = stepsFrom(first);
  const dead = nodes.filter(({ toWin }) => toWin === Infinity);
  const present = fixturesOf(start);
  const random = Random.stream('measure', 'player');
  const results = Array.from({ length: tries }, () => playFallibly(first, random));
  const joins = steps.map(({ from, to }) => (to.pieces < from.pieces ? 'join' : '.')).join('');
  return {
    par,
    solution: steps.map(({ move }) => move),
    solutions: countSolutions(first),
    positions: nodes.length,
    dead: dead.length / nodes.length,
    firstDead: dead[0]?.depth ?? Infinity,
    lures: steps.filter(({ from }) => hasLure(from)).length,
    quiet: Math.max(...joins.split('join').map(({ length }) => length)),
    needs: present.filter((fixture) => fewestMoves(without(start, fixture), par) === Infinity),
    idle: present.flatMap((fixture) =>
      cellsWith(start, fixture).filter((cell) => fewestMoves(without(start, fixture, cell), par) === par),
    ).length,
    random: chanceOfPar(first),
    cycles: CYCLES.filter((cycle) => cycleWinsInPar(first, cycle)).length,
    wins: results.filter(Boolean).length / tries,
    inPar: results.filter((moves) => moves === par).length / tries,
  };
}

function stepsFrom(from: Node): { from: Node; move: Direction; to: Node }[] {
  if (from.toWin === 0) return [];
  const [move, to] = at(bestMoves(from), 0);
  return [{ from, move, to }, ...stepsFrom(to)];
}

function countSolutions(node: Node): number {
  return node.toWin === 0 ? 1 : bestMoves(node).reduce((sum, [, next]) => sum + countSolutions(next), 0);
}

/** Whether some move joins more than every right one does. */
function hasLure(node: Node): boolean {
  const rightly = Math.min(...bestMoves(node).map(([, next]) => next.pieces));
  return [...node.moves.values()].some(({ pieces }) => pieces < rightly);
}

export const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;

export function describe(measures: Measures): string {
  const { par, solutions, positions, dead, firstDead, lures, quiet, needs, idle } = measures;
  return [
    `par ${par}`,
    `solutions ${solutions}`,
    `positions ${positions}`,
    dead > 0 ? `dead ${percent(dead)} from move ${firstDead}` : 'never dead',
    `lures ${lures}`,
    `quiet ${quiet}`,
    `needs ${needs.join(' and ') || 'nothing'}`,
    `idle ${idle}`,
    `random ${percent(measures.random, 1)}`,
    `cycles ${measures.cycles}`,
    `wins ${percent(measures.wins)}`,
    `in par ${percent(measures.inPar)}`,
  ].join(', ');
}
