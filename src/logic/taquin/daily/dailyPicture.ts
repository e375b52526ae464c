import { dayNumber } from '../../daily/day';
import { pictureOfTheDay } from '../../daily/pictureOfTheDay';
import { addDays } from '../../records/dates';
import { at } from '../../helpers/at';

/**
 * The pictures whose pieces are easy to tell apart, with unlike ones side by side. Their number is no multiple of
 * seven, so each comes round on every size of board. Released dates depend on this list, so it cannot change.
 */
const PICTURES = [
  'savanna',
  'robotics-bench',
  'sunset-beach',
  'stone-bridge',
  'space-station',
  'farm',
  'bakery',
  'mountain-lake',
  'railway-station',
  'coral-reef',
  'student-desk',
  'flower-meadow',
  'macedonia-square',
  'garage',
  'desert-camp',
  'polar-coast',
  'campus',
  'autumn-wood',
  'harbour',
  'winter-holiday',
  'forest-pond',
  'vodno',
  'night-camp',
  'kitchen',
  'matka-canyon',
  'funfair',
  'toy-shop',
];

/** Days go in pairs, which swap their pictures if either would have the one that hides that day's differences. */
export function dailyPicture(date: string): string {
  const partner = addDays(date, dayNumber(date) % 2 === 0 ? 1 : -1);
  const clashes = [date, partner].some((day) => inTurn(day) === pictureOfTheDay(day));
  return inTurn(clashes ? partner : date);
}

function inTurn(date: string): string {
  const { length } = PICTURES;
  return at(PICTURES, ((dayNumber(date) % length) + length) % length);
}
