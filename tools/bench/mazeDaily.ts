// The week of Coin Chase's daily: tsx tools/bench/mazeDaily.ts [weeks]
import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import { Random } from '../../src/logic/core/Random';
import { FIRST_DAY, hardness } from '../../src/logic/daily/day';
import { MOST_STARS } from '../../src/logic/journey/stars';
import { dailyLevel } from '../../src/logic/maze/daily/dailyLevel';
import { startOf } from '../../src/logic/maze/level';
import { LevelChase } from '../../src/logic/maze/LevelChase';
import { addDays } from '../../src/logic/records/dates';
import { figures, isPerfect } from './mazeFigures';
import { mazePlayer, playOut } from './mazePlayer';

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const TRIES = { fallible: 2, careful: 40 };

const weeks = Number(process.argv[2] ?? 52);
if (!Number.isInteger(weeks) || weeks < 1) throw new Error('The number of weeks must be 1 or more.');

const days = Array.from({ length: weeks * WEEKDAYS.length }, (_, index) => {
  const date = addDays(FIRST_DAY, index);
  const started = performance.now();
  const level = dailyLevel(date);
  const milliseconds = performance.now() - started;
  const play = (attempt: number, errs: boolean): LevelChase => {
    const state = startOf(level, date);
    const game = new LevelChase(state, state.journey);
    const player = mazePlayer(Random.stream(`bench ${attempt}`, date), { errs });
    playOut(game, player, () => !errs && game.stars < MOST_STARS);
    return game;
  };
  const games = Array.from({ length: TRIES.fallible }, (_, attempt) => play(attempt, true));
  const isFair = [...Array(TRIES.careful).keys()].some((attempt) => isPerfect(play(attempt, false)));
  return { date, milliseconds, games, isFair };
});

console.log(`A fallible player, with ${TRIES.fallible} tries a day for ${weeks} weeks`);
const rows = WEEKDAYS.map((name, weekday) => {
  const games = days.filter(({ date }) => hardness(date) === weekday).flatMap((day) => day.games);
  const marks = games.map(({ journey }) => journey.mark / TICKS_PER_SECOND);
  return [name, { ...figures(games), marks: `${Math.min(...marks)} to ${Math.max(...marks)}` }] as const;
});
console.table(Object.fromEntries(rows));
const unfair = days.filter(({ isFair }) => !isFair).map(({ date }) => date);
console.log(
  `The careful player earned three stars on ${days.length - unfair.length} of ${days.length} days`,
  ...unfair,
);
console.log(`The slowest deal took ${Math.round(Math.max(...days.map((day) => day.milliseconds)))} ms`);
