// The curve of Coin Chase's Journey: tsx tools/bench/mazeJourney.ts [tries a level]
import { readFileSync } from 'node:fs';
import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import { Random } from '../../src/logic/core/Random';
import { at } from '../../src/logic/helpers/at';
import { inRows } from '../../src/logic/helpers/inRows';
import { ALL_LEVELS, CHAPTER_LENGTH, isTutorial, readLevel } from '../../src/logic/journey/levels';
import { MOST_STARS } from '../../src/logic/journey/stars';
import { LevelSchema, startOf } from '../../src/logic/maze/level';
import { LevelChase } from '../../src/logic/maze/LevelChase';
import { blindPlayer } from './blindPlayer';
import { figures, isPerfect } from './mazeFigures';
import { mazePlayer, playOut, type Player } from './mazePlayer';

const tries = Number(process.argv[2] ?? 25);
if (!Number.isInteger(tries) || tries < 1) throw new Error('The number of tries must be 1 or more.');
const text = readFileSync(new URL('../../assets/maze/levels.json', import.meta.url), 'utf8');

function playLevel(number: number, make: (random: Random) => Player, needsAllStars = false): LevelChase[] {
  const level = readLevel(text, number, LevelSchema);
  return Array.from({ length: tries }, (_, attempt) => {
    const state = startOf(level, number);
    const game = new LevelChase(state, state.journey);
    const player = make(Random.stream(`bench ${attempt}`, `level ${number}`));
    playOut(game, player, () => needsAllStars && game.stars < MOST_STARS);
    return game;
  });
}

const played = ALL_LEVELS.map((level) => playLevel(level, (random) => mazePlayer(random, { errs: true })));
const numbered = (rows: object[]): object => Object.fromEntries(rows.map((row, index) => [index + 1, row]));
const markOf = (games: LevelChase[]): number => at(games, 0).journey.mark / TICKS_PER_SECOND;
console.log(`A fallible player, with ${tries} tries a level`);
console.table(numbered(played.map((games) => ({ ...figures(games), mark: markOf(games) }))));
console.table(numbered(inRows(played, CHAPTER_LENGTH).map((chapter) => figures(chapter.flat()))));

for (const cycles of [false, true]) {
  const games = ALL_LEVELS.filter((level) => !isTutorial(level)).flatMap((level) =>
    playLevel(level, (random) => blindPlayer(random, cycles), true),
  );
  const count = games.filter(isPerfect).length;
  console.log(`${cycles ? 'Cycling' : 'Random'} keys: three stars in ${count} of ${games.length} tries`);
}
