import { dayNumber } from '../../daily/day';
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

export function dailyPicture(date: string): string {
  const { length } = PICTURES;
  return at(PICTURES, ((dayNumber(date) % length) + length) % length);
}
