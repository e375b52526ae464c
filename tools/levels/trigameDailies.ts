// Writes the book of TriGame's daily puzzles. Running it again after a release would change days that were played.
// Usage: tsx tools/levels/trigameDailies.ts
import { writeFileSync } from 'node:fs';
import { Random } from '../../src/logic/core/Random';
import { at } from '../../src/logic/helpers/at';
import { BOOK_LENGTH, lineOf, quarterTurned } from '../../src/logic/trigame/daily/book';
import { fixturesOf } from '../../src/logic/trigame/puzzle/fixtures';
import { startOf, type Board } from '../../src/logic/trigame/puzzle/level';
import { fewestMoves } from './trigame/graph';
import { without } from './trigame/without';
import { percent } from './trigame/measure';
import { propose, type Candidate } from './trigame/propose';
import { WEEK } from './trigame/week';

const WEEKS = BOOK_LENGTH / WEEK.length;
const TRIES = 4000;
const MOST_QUIET = 4;

const random = Random.stream('dailies', 'boards');
const seen = new Set<string>();

/** Every kind of fixture must bear on par, and the solution must be one that a person can follow. */
function isGood(candidate: Candidate): boolean {
  const { par, quiet, idle } = candidate.measures;
  const start = startOf({ ...candidate, par });
  const matters = fixturesOf(start).every((fixture) => fewestMoves(without(start, fixture), par) !== par);
  return matters && quiet <= MOST_QUIET && idle <= 1;
}

/** A board that is only another one turned or mirrored is not new. Its graph gives it away. */
function isNew({ measures: { par, positions, dead, random, solutions } }: Candidate): boolean {
  const key = [par, positions, dead, random.toPrecision(6), solutions].join();
  return !seen.has(key) && Boolean(seen.add(key));
}

/** The tool's symmetries favour some sides of the board, and so some first moves. */
function anyWayUp(board: Board): Board {
  for (let turns = random.below(4); turns > 0; turns--) board = quarterTurned(board);
  return board;
}

const days = WEEK.map(({ name, par, wins, recipes }) => {
  const share = WEEKS / recipes.length;
  const chosen = recipes.map(([side, cells, queue = 0]) => {
    const miss = ({ measures }: Candidate): number => Math.abs(measures.wins - wins);
    const best = propose({ side, cells: cells.split(' '), queue, par, wins }, TRIES, random)
      .filter((candidate) => isGood(candidate) && isNew(candidate))
      .slice(0, share * 4)
      .sort((one, other) => miss(one) - miss(other))
      .slice(0, share);
    if (best.length < share) throw new Error(`${name} has only ${best.length} good boards of ${cells}`);
    return random.shuffled(best);
  });
  const mean = (measure: 'wins' | 'inPar' | 'random'): string =>
    percent(chosen.flat().reduce((sum, { measures }) => sum + measures[measure], 0) / WEEKS, 1);
  console.log(`${name}: wins ${mean('wins')}, in par ${mean('inPar')}, random ${mean('random')}`);
  // The recipes take turns, so that no weekday looks as it did a week before.
  return Array.from({ length: WEEKS }, (_, week) => {
    const candidate = at(at(chosen, week % recipes.length), Math.floor(week / recipes.length));
    return lineOf(anyWayUp(candidate), candidate.measures.par);
  });
});

const lines = Array.from({ length: WEEKS }, (_, week) => days.map((day) => at(day, week))).flat();
writeFileSync('assets/trigame/dailies.txt', `${lines.join('\n')}\n`);
