// What a date deals, from `daily.txt`.
import { Random } from '../../core/Random';
import { dayNumber, hardness } from '../../daily/day';
import { at } from '../../helpers/at';
import type { Words } from '../Words';
import type { Programme } from './DailyRacks';
import { WEEK, WEEKS } from './week';

const RACK_SECONDS = 50;
/** So many of a key word's letters in a row, in either direction, would give it away. */
const TELLING_RUN = 3;

/** A line for each day, with its key words. Throws for any other text. */
export function readKeyWords(text: string): string[][] {
  const days = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(' '));
  const fits = (day: string[], index: number): boolean =>
    day.map(({ length }) => length).join() === at(WEEK, index % WEEK.length).tiles.join();
  if (days.length !== WEEKS * WEEK.length || !days.every(fits))
    throw new Error('Not a whole file of key words');
  return days;
}

function scrambled(word: string, random: Random, words: Words): string {
  const runs = Array.from(word.slice(TELLING_RUN - 1), (_, start) => word.slice(start, start + TELLING_RUN));
  for (;;) {
    const tiles = random.shuffled(word.split(''));
    const [letters, backwards] = [tiles.join(''), tiles.toReversed().join('')];
    const tells = runs.some((run) => letters.includes(run) || backwards.includes(run));
    if (!tells && !words.spellsOffence(letters)) return letters;
  }
}

/** Once the file has run out it begins again, with each day's words among new companions. */
export function programmeFor(date: string, days: readonly string[][], words: Words): Programme {
  const weekday = hardness(date);
  const week = Math.floor((dayNumber(date) - 1) / WEEK.length);
  const lap = Math.floor(week / WEEKS);
  const random = Random.stream(date, 'daily racks');
  const { tiles, marks } = at(WEEK, weekday);
  const racks = tiles.map((_, rack) => {
    const line = ((((week + lap * rack) % WEEKS) + WEEKS) % WEEKS) * WEEK.length + weekday;
    const word = at(at(days, line), rack);
    return { letters: scrambled(word, random, words), word };
  });
  return { racks, seconds: RACK_SECONDS, marks: [...marks] };
}
