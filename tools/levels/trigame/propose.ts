import type { Random } from '../../../src/logic/core/Random';
import { startOf } from '../../../src/logic/trigame/puzzle/level';
import { fixturesOf } from '../../../src/logic/trigame/puzzle/fixtures';
import type { PuzzleState } from '../../../src/logic/trigame/puzzle/Puzzle';
import type { Triangle } from '../../../src/logic/trigame/shapes';
import { fewestMoves } from './graph';
import { layOut, type Layout, type Recipe } from './layout';
import { measure, type Measures } from './measure';
import { without } from './without';

const MOST_BY_CHANCE = 0.019;
const FALLIBLE_TRIES = 30;

interface Wish extends Recipe {
  par: { least: number; most: number };
  /** The share of its tries that the fallible player should win. */
  wins: number;
}

export interface Candidate extends Layout {
  measures: Measures;
}

/** The boards among `tries` random ones that could be levels, the most promising first. */
export function propose(wish: Wish, tries: number, random: Random): Candidate[] {
  const seen = new Set<string>();
  const candidates: Candidate[] = [];
  for (let tried = 0; tried < tries; tried++) {
    const layout = layOut(wish, random);
    const key = JSON.stringify(layout);
    if (seen.has(key)) continue;
    seen.add(key);
    // The cheap tests come first, since most boards fail them.
    const start = startOf({ ...layout, par: 0 });
    if (start.turntables.length === 0 && !pairsOff(start)) continue;
    const par = fewestMoves(start, wish.par.most);
    if (par === Infinity || par < wish.par.least) continue;
    const newest = fixturesOf(start).at(-1);
    if (newest && fewestMoves(without(start, newest), par) !== Infinity) continue;
    const measures = measure(start, FALLIBLE_TRIES);
    if (measures?.cycles === 0 && measures.random < MOST_BY_CHANCE) candidates.push({ ...layout, measures });
  }
  return candidates.sort((one, other) => merit(other, wish) - merit(one, wish));
}

function pairsOff({ grid, queue }: PuzzleState): boolean {
  const shapes = [...grid.cells.map((piece) => piece?.shape), ...queue];
  const count = (shape: Triangle): number => shapes.filter((each) => each === shape).length;
  return count('TL') === count('BR') && count('TR') === count('BL');
}

/** Only an order to look at them in. A long stretch with no join gives a person nothing to steer by. */
function merit({ measures, untidiness }: Candidate, wish: Wish): number {
  const { lures, solutions, quiet, idle, wins, firstDead } = measures;
  const faults =
    Math.log2(solutions) / 2 + Math.max(0, quiet - 3) + idle + untidiness + (firstDead === 1 ? 0.5 : 0);
  return Math.min(lures, 2) - faults - 6 * Math.abs(wins - wish.wins);
}
