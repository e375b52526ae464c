// The curve of TriGame's Journey for a fallible player, each level's measures, and how long the advice takes.
// Usage: tsx tools/bench/trigameJourney.ts
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { DIRECTIONS } from '../../src/logic/geometry/direction';
import { at } from '../../src/logic/helpers/at';
import { inRows } from '../../src/logic/helpers/inRows';
import { ALL_LEVELS, CHAPTER_LENGTH, readLevel } from '../../src/logic/journey/levels';
import { advise } from '../../src/logic/trigame/puzzle/advise';
import { LevelSchema, startOf } from '../../src/logic/trigame/puzzle/level';
import { Positions } from '../../src/logic/trigame/puzzle/Positions';
import { Puzzle, type PuzzleState } from '../../src/logic/trigame/puzzle/Puzzle';
import { describe, measure, percent, type Measures } from '../levels/trigame/measure';
import { spread, timed } from './cpuTime';

const TRIES = 500;
const COLD_RUNS = 5;

function reachableFrom(start: PuzzleState): PuzzleState[] {
  const states = new Map([[new Positions(start).start, start]]);
  for (const state of states.values())
    for (const direction of DIRECTIONS) {
      const puzzle = new Puzzle(structuredClone(state));
      puzzle.play(direction);
      const key = new Positions(puzzle.state).start;
      if (!states.has(key)) states.set(key, puzzle.state);
    }
  return [...states.values()];
}

function reportCurve(starts: PuzzleState[]): void {
  const measured = starts.map((start, index) => {
    const measures = measure(start, TRIES);
    if (!measures) throw new Error(`Level ${index + 1} has too many positions`);
    console.log(`Level ${index + 1}: ${describe(measures)}`);
    return measures;
  });
  inRows(measured, CHAPTER_LENGTH).forEach((chapter, index) => {
    const mean = (share: (level: Measures) => number): string =>
      percent(chapter.reduce((sum, level) => sum + share(level), 0) / chapter.length);
    console.log(
      `Chapter ${index + 1}: wins ${mean(({ wins }) => wins)}, in par ${mean(({ inPar }) => inPar)}`,
    );
  });
}

function reportAdvice(starts: PuzzleState[]): void {
  const times = starts
    .flatMap(reachableFrom)
    .map((state) => ({ state, ms: timed(() => advise(state)).ms }))
    .sort((one, other) => other.ms - one.ms);
  console.log(
    `CPU time of the advice in all ${times.length} positions: ${spread(times.map(({ ms }) => ms))}`,
  );
  // A new process has compiled nothing yet, like a page that has just resumed a level.
  const cold = times.slice(0, COLD_RUNS).map(({ state }) => {
    const command = [...process.execArgv, at(process.argv, 1), JSON.stringify(state)];
    return Number(execFileSync(process.execPath, command, { encoding: 'utf8' }));
  });
  console.log(`The slowest ${COLD_RUNS}, each as the first in a new process: ${spread(cold)}`);
}

const coldState = process.argv[2];
if (coldState) {
  const state = JSON.parse(coldState) as PuzzleState;
  process.stdout.write(String(timed(() => advise(state)).ms));
} else {
  const text = readFileSync(new URL('../../assets/trigame/levels.json', import.meta.url), 'utf8');
  const starts = ALL_LEVELS.map((level) => startOf(readLevel(text, level, LevelSchema)));
  reportCurve(starts);
  reportAdvice(starts);
}
