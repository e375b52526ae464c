// The curve of Spot the Difference's Journey and of its week, for a fallible player and blind taps, and a marathon's length.
// Usage: tsx tools/bench/spotJourney.ts
import { readdirSync, readFileSync } from 'node:fs';
import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import { Random } from '../../src/logic/core/Random';
import { Session } from '../../src/logic/core/Session';
import { DAILY, FIRST_DAY } from '../../src/logic/daily/day';
import { at } from '../../src/logic/helpers/at';
import { CHAPTERS, isTutorial, JOURNEY, levelsOf, readLevel } from '../../src/logic/journey/levels';
import { addDays } from '../../src/logic/records/dates';
import { dailyDiffs, dailyLevel } from '../../src/logic/spot/daily';
import { definition, type SpotContent } from '../../src/logic/spot/definition';
import { categoryOf, type Gallery } from '../../src/logic/spot/gallery';
import { levelSchema } from '../../src/logic/spot/level';
import { CATEGORIES, parseChangeList, type PictureChanges } from '../../src/logic/spot/picture';
import type { Spot } from '../../src/logic/spot/Spot';
import { MARATHON, tourOf } from '../../src/logic/spot/tour';
import { playFallibly, tapBlindly } from './spotPlayers';

const TRIES = 300;
const RUNS = 100;
const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

type Game = Session<Spot, SpotContent>;

const GALLERY: Gallery = Object.fromEntries(
  CATEGORIES.map((each) => [each, readdirSync(`assets/spot/${each}`)]),
);
const LEVELS = readFileSync('assets/spot/levels.json', 'utf8');

function changesOf(id: string): PictureChanges {
  const file = `assets/spot/${categoryOf(GALLERY, id) ?? ''}/${id}/changes.json`;
  return { id, changes: parseChangeList(JSON.parse(readFileSync(file, 'utf8'))).changes };
}

function played(
  mode: string,
  content: SpotContent,
  seed: string,
  play: (game: Game, random: Random) => void,
): Game {
  const deal = { mode, seed, parameters: {}, atOnce: true };
  const game = Session.deal(definition, content, { id: seed, origin: { kind: 'link' }, deal });
  play(game, Random.stream(seed, 'player'));
  return game;
}

const seeds = (count: number): string[] => Array.from({ length: count }, (_, seed) => String(seed));
const median = (values: number[]): number =>
  at(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );
const secondsOf = (games: Game[]): number =>
  Math.round(median(games.map(({ save }) => save.ticks)) / TICKS_PER_SECOND);
const withStars = (games: Game[], least: number): string =>
  `${((100 * games.filter(({ stars = 0 }) => stars >= least).length) / games.length).toFixed(1)}%`;
const describe = (games: Game[]): string =>
  `wins ${withStars(games, 1)}, three stars ${withStars(games, 3)}, median ${secondsOf(games)} s`;

for (let chapter = 0; chapter < CHAPTERS; chapter++) {
  const all = levelsOf(chapter).flatMap((number) => {
    const level = readLevel(LEVELS, number, levelSchema(Object.values(GALLERY).flat()));
    const content = { ...changesOf(level.picture), level };
    const tries = (play: (game: Game, random: Random) => void): Game[] =>
      seeds(TRIES).map((seed) => played(JOURNEY, content, `${number} ${seed}`, play));
    const games = tries(playFallibly);
    const blind = isTutorial(number)
      ? []
      : [false, true].map((cycles) =>
          withStars(
            tries((game, random) => tapBlindly(game, random, cycles)),
            3,
          ),
        );
    console.log(
      `  Level ${number}: ${describe(games)}; three stars by random and cycling taps: ${blind.join(', ') || '-'}`,
    );
    return games;
  });
  console.log(`Chapter ${chapter + 1}: ${describe(all)}`);
}

for (const [day, name] of WEEKDAYS.entries()) {
  const games = seeds(TRIES).map((week) => {
    const date = addDays(FIRST_DAY, Number(week) * WEEKDAYS.length + day);
    const level = dailyLevel(date);
    const picture = changesOf(level.picture);
    return played(DAILY, { ...picture, level, diffs: dailyDiffs(date, picture.changes) }, date, playFallibly);
  });
  console.log(`${name}: ${describe(games)}`);
}

for (const pace of [1, 0.5, 0.25]) {
  const games = seeds(RUNS).map((seed) => {
    const tour = tourOf(GALLERY, { seed, parameters: {} }).map(changesOf);
    return played(MARATHON, { ...at(tour, 0), tour }, seed, (game, random) =>
      playFallibly(game, random, pace),
    );
  });
  const [picture, score] = [
    games.map(({ rules }) => (rules.state.run?.stage ?? 0) + 1),
    games.map(({ rules }) => rules.score),
  ];
  console.log(
    `Marathon, glancing at ${1 / pace}× the pace: median ${secondsOf(games)} s, picture ${median(picture)}, ${median(score)} points`,
  );
}
