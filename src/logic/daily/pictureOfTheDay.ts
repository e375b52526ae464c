// The picture that a day's differences hide in. It is shared so that another game can keep clear of it that day.
import { Random } from '../core/Random';
import { at } from '../helpers/at';
import { addDays } from '../records/dates';
import { dayNumber } from './day';

/** Each round shuffles within these hands only, so a picture returns after 26 to 34 days. Newer pictures stay out. */
const HANDS = [
  ['campus', 'autumn-wood', 'coral-reef', 'macedonia-square', 'bakery'],
  ['desert-camp', 'computer-lab', 'flower-meadow', 'farm', 'matka-canyon'],
  ['garage', 'funfair', 'robotics-bench', 'mountain-lake', 'forest-pond'],
  ['old-bazaar', 'kitchen', 'harbour', 'server-room', 'night-camp'],
  ['polar-coast', 'stone-bridge', 'toy-shop', 'railway-station', 'student-desk'],
  ['sunset-beach', 'savanna', 'vodno', 'winter-holiday', 'space-station'],
];
const ROUND_DAYS = 30;

/** Each round shows every picture once. */
export const roundOf = (date: string): number => Math.floor((dayNumber(date) - 1) / ROUND_DAYS);

function picturesOf(round: number): string[] {
  const random = Random.stream(String(round), 'daily pictures');
  return HANDS.flatMap((hand) => random.shuffled(hand));
}

export const pictureOfTheDay = (date: string): string =>
  at(picturesOf(roundOf(date)), dayNumber(date) - 1 - roundOf(date) * ROUND_DAYS);

/** The day on which the same picture hangs, so many rounds later. */
export function returnOf(date: string, rounds: number): string {
  const dayIn = (round: number): number =>
    round * ROUND_DAYS + picturesOf(round).indexOf(pictureOfTheDay(date));
  return addDays(date, dayIn(roundOf(date) + rounds) - dayIn(roundOf(date)));
}
