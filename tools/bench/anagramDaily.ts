// The stars that the duels' fallible player earns in a year of dailies, by weekday. Every game is seeded.
import { readFileSync } from 'node:fs';
import { DailyRacks } from '../../src/logic/anagram/daily/DailyRacks';
import { programmeFor, readKeyWords } from '../../src/logic/anagram/daily/programme';
import { Vocabulary } from '../../src/logic/anagram/duel/Vocabulary';
import { Words } from '../../src/logic/anagram/Words';
import { Random } from '../../src/logic/core/Random';
import { FIRST_DAY } from '../../src/logic/daily/day';
import { addDays } from '../../src/logic/records/dates';
import { FALLIBLE, playOut } from './duelPlayers';

const [WEEKS, TRIES] = [52, 10];

const asset = (name: string): string => readFileSync(`assets/anagram/${name}`, 'utf8');
const words = Words.readAll(asset('words.txt'));
const vocabulary = new Vocabulary(asset('rivals.txt'));
const days = readKeyWords(asset('daily.txt'));

function starsOn(date: string, attempt: number): number {
  const game = new DailyRacks(DailyRacks.deal(date, programmeFor(date, days, words)), { words });
  return playOut(game, FALLIBLE, Random.stream(date, `player ${attempt}`), vocabulary).stars;
}

console.table(
  ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].map((day, weekday) => {
    const stars = Array.from({ length: WEEKS * TRIES }, (_, index) =>
      starsOn(addDays(FIRST_DAY, (index % WEEKS) * 7 + weekday), index),
    );
    const share = (least: number): string =>
      `${Math.round((100 * stars.filter((each) => each >= least).length) / stars.length)}%`;
    return { day, 'a star': share(1), 'two or more': share(2), three: share(3) };
  }),
);
