// What a day asks. All of it follows from the date alone, and must stay as it is.
import { Random } from '../core/Random';
import { dayNumber, hardness } from '../daily/day';
import { pictureOfTheDay, returnOf, roundOf } from '../daily/pictureOfTheDay';
import { at } from '../helpers/at';
import { BLANK_PAGE } from '../records/album';
import { freshChanges } from './freshChanges';
import type { Level } from './level';
import { nameChanges } from './namedChanges';
import type { Change } from './picture';

type Day = Pick<Level, 'differences' | 'subtlety' | 'seconds'> & { idea?: number };

/** From Monday. `idea` is a place in `IDEAS`, which moves on by one each week. */
const WEEK: readonly Day[] = [
  { differences: 4, subtlety: 'bold', seconds: 140 },
  { differences: 5, subtlety: 'clear', seconds: 140 },
  { differences: 4, subtlety: 'clear', seconds: 160, idea: 0 },
  { differences: 6, subtlety: 'fine', seconds: 160 },
  { differences: 7, subtlety: 'fine', seconds: 160 },
  { differences: 6, subtlety: 'fine', seconds: 180, idea: 1 },
  { differences: 8, subtlety: 'faint', seconds: 180 },
];

const IDEAS: readonly Partial<Level>[] = [{ mirror: true }, { torch: 200 }, { turn: 3 }];

export function dailyLevel(date: string): Level {
  const { idea, ...day } = at(WEEK, hardness(date));
  const week = Math.floor((dayNumber(date) - 1) / WEEK.length);
  // Before day 1 the remainder is negative, and counts from the end.
  const twist = idea === undefined ? {} : IDEAS.at((idea + week) % IDEAS.length);
  return { picture: pictureOfTheDay(date), ...day, ...twist };
}

/** An odd round keeps clear of the even ones on both sides of it, so no day needs all the days before it. */
function changesOn(date: string, changes: readonly Change[]): Change[] {
  const neighbours = roundOf(date) % 2 === 0 ? [] : [returnOf(date, -1), returnOf(date, 1)];
  const recent = neighbours.map((day) => changesOn(day, changes).map(({ id }) => id));
  const random = Random.stream(date, 'daily changes');
  return freshChanges(changes, dailyLevel(date), random, { ...BLANK_PAGE, recent });
}

/** The day's changes, as a deal's `diffs` names them. */
export const dailyDiffs = (date: string, changes: readonly Change[]): string =>
  nameChanges(changesOn(date, changes), changes);
