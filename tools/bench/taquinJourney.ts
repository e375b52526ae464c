// Taquin's Journey: how hard each level is for a fallible player, and how soon a hint comes.
// Usage: tsx tools/bench/taquinJourney.ts [--plays 100] [--hints 10] [--seed bench]
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Random } from '../../src/logic/core/Random';
import { at } from '../../src/logic/helpers/at';
import { ALL_LEVELS, chapterOf, CHAPTERS, isTutorial, readLevel } from '../../src/logic/journey/levels';
import { MOST_STARS } from '../../src/logic/journey/stars';
import { isComplete } from '../../src/logic/taquin/layout';
import { LevelSchema, openingOf, type Level } from '../../src/logic/taquin/level';
import { Puzzle } from '../../src/logic/taquin/Puzzle';
import { solveLevel } from '../../src/logic/taquin/solveLevel';
import { wandered } from '../levels/taquin/candidates';
import { measure } from '../levels/taquin/measures';
import { BLIND, earnsThreeStars, fallibleStars, gameOf } from '../levels/taquin/players';
import { Prover } from '../levels/taquin/Prover';
import { spread, timed } from './cpuTime';

const BLIND_TRIES = 1000;
/** A slip, a muddle, and a board as mixed as it can be. */
const WANDERINGS = [5, 40, 1000];

const { values: options } = parseArgs({
  options: {
    plays: { type: 'string', default: '100' },
    hints: { type: 'string', default: '10' },
    seed: { type: 'string', default: 'bench' },
    /** For the benchmark's own use: time one hint, as the first work of a new process. */
    cold: { type: 'string' },
  },
});
const [plays, hints] = [Number(options.plays), Number(options.hints)];
if (!(plays >= 1 && hints >= 1)) throw new Error('--plays and --hints take a number from 1 up');
const random = Random.stream(options.seed, 'journey');
const text = readFileSync('assets/taquin/levels.json', 'utf8');
const levelAt = (number: number): Level => readLevel(text, number, LevelSchema);
const share = (length: number, test: (index: number) => boolean): number =>
  Array.from({ length }, (_, index) => test(index)).filter(Boolean).length / length;
const percent = (part: number): number => Math.round(part * 1000) / 10;
const mean = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

function reportCurve(): void {
  const rows = ALL_LEVELS.map((number) => {
    const level = levelAt(number);
    const opening = openingOf(level);
    const routes = new Prover(new Puzzle(opening)).shortestRoutes(opening.tiles);
    const { par, ways, astray, detours, traps } = measure(opening, routes);
    const stars = Array.from({ length: plays }, () => fallibleStars(opening, par, random));
    const wins = percent(share(plays, (play) => at(stars, play) > 0));
    const three = percent(share(plays, (play) => stars[play] === MOST_STARS));
    const blind = Object.values(BLIND).map((player) =>
      share(BLIND_TRIES, () => earnsThreeStars(level, player(random))),
    );
    return { number, par, ways, astray, detours, traps, wins, three, blind: percent(Math.max(...blind)) };
  });
  console.table(Object.fromEntries(rows.map(({ number, ...row }) => [number, row])));
  for (let chapter = 0; chapter < CHAPTERS; chapter++) {
    const own = rows.filter(({ number }) => chapterOf(number) === chapter);
    const [wins, three] = [own.map((row) => row.wins), own.map((row) => row.three)].map((all) =>
      mean(all).toFixed(0),
    );
    console.log(`Chapter ${chapter + 1}: the fallible player wins ${wins}%, with three stars ${three}%`);
  }
  const luckiest = Math.max(...rows.filter(({ number }) => !isTutorial(number)).map(({ blind }) => blind));
  console.log(`Past the tutorial, blind arrows earn three stars in at most ${luckiest}% of tries`);
}

function reportHints(): void {
  const all = WANDERINGS.flatMap((moves) => {
    const runs = ALL_LEVELS.flatMap((number) =>
      Array.from({ length: hints }, () => hintAfter(number, moves)).flat(),
    );
    const lengths = runs.flatMap(({ length }) => length ?? []);
    const undone = runs.filter(({ length }) => length === undefined).map(({ number }) => number);
    console.log(
      `Hints after ${moves} random moves: ${spread(runs.map(({ ms }) => ms))};`,
      `${mean(lengths).toFixed(0)} moves on average, ${Math.max(...lengths)} at most;`,
      `${undone.length} of ${runs.length} say to undo (levels: ${[...new Set(undone)].join(', ') || 'none'})`,
    );
    return runs;
  });
  all.sort((one, other) => other.ms - one.ms);
  const cold = ALL_LEVELS.map((number) => {
    const { tiles } = at(
      all.filter((run) => run.number === number),
      0,
    );
    const question = [...process.execArgv, at(process.argv, 1), '--cold', [number, ...tiles].join()];
    return Number(execFileSync(process.execPath, question));
  });
  const worst = cold.indexOf(Math.max(...cold)) + 1;
  console.log(`Each level's slowest again, in a new process: ${spread(cold)} (level ${worst})`);
}

/** Linux's count for this thread. The process's would add the compiler's threads, for which no hint waits. */
function threadMs(): number {
  return parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1e6;
}

/** Empty if the wandering happened to end on the goal. */
function hintAfter(
  number: number,
  moves: number,
): { number: number; tiles: number[]; ms: number; length: number | undefined }[] {
  const level = levelAt(number);
  const opening = openingOf(level);
  const tiles = wandered(opening, moves + random.below(2), random);
  if (isComplete(opening.layout, tiles)) return [];
  const { result, ms } = timed(() => solveLevel(level, tiles));
  const game = gameOf(level);
  game.state.tiles = [...tiles];
  for (const tile of result ?? []) game.play(tile);
  if (result && game.outcome !== 'won')
    throw new Error(`The hints of level ${number} do not win from ${tiles.join()}`);
  return [{ number, tiles, ms, length: result?.length }];
}

if (options.cold) {
  const [number = 0, ...tiles] = options.cold.split(',').map(Number);
  const level = levelAt(number);
  const before = threadMs();
  solveLevel(level, tiles);
  console.log(threadMs() - before);
} else {
  reportCurve();
  reportHints();
}
