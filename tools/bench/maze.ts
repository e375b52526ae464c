// How often the bot wins Coin Chase: tsx tools/bench/maze.ts [seeds]
import { readFileSync } from 'node:fs';
import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import { CoinChase } from '../../src/logic/maze/CoinChase';
import { arcadeMaze, levelStart } from '../../src/logic/maze/levels';
import { chooseDirection } from './mazeBot';

const LEVELS = [1, 2, 3, 5, 7, 10, 15];
const TICKS_A_DECISION = 3;
const LONGEST_GAME = 300 * TICKS_PER_SECOND;

const seeds = Number(process.argv[2] ?? 100);
if (!Number.isInteger(seeds) || seeds < 1) throw new Error('The number of seeds must be 1 or more.');
const board = readFileSync(new URL('../../assets/maze/board.txt', import.meta.url), 'utf8');

/** Every level begins with three lives, so that the levels can be compared. */
function playLevel(mode: string, seed: string, level: number): { game: CoinChase; ticks: number } {
  const state = CoinChase.deal({ mode, seed, parameters: {}, atOnce: true }, board);
  if (level > 1) Object.assign(state, levelStart(arcadeMaze(seed, level), seed, level));
  const game = new CoinChase(state);
  let ticks = 0;
  for (; ticks < LONGEST_GAME && game.coinsLeft > 0 && !game.outcome; ticks++) {
    if (ticks % TICKS_A_DECISION === 0) game.play(chooseDirection(game));
    game.tick();
  }
  return { game, ticks };
}

function measure(mode: string, level: number): Record<string, string | number> {
  const runs = Array.from({ length: seeds }, (_, seed) => playLevel(mode, `bench ${seed}`, level));
  const mean = (value: (run: (typeof runs)[number]) => number): number =>
    runs.reduce((sum, run) => sum + value(run), 0) / seeds;
  return {
    mode,
    level,
    'cleared %': Math.round(100 * mean(({ game }) => Number(game.coinsLeft === 0))),
    'lives lost': Number(mean(({ game }) => 3 - game.state.lives).toFixed(2)),
    seconds: Math.round(mean(({ ticks }) => ticks / TICKS_PER_SECOND)),
    'timed out': runs.filter(({ ticks }) => ticks === LONGEST_GAME).length,
  };
}

console.log(`${seeds} seeds a row, three lives, a decision every ${TICKS_A_DECISION} ticks`);
console.table([measure('classic', 1), ...LEVELS.map((level) => measure('arcade', level))]);
