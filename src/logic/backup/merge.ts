// How a backup's record (`theirs`) joins the one already here (`mine`). Merging twice equals merging once.
import * as v from 'valibot';
import type { DailyLog } from '../daily';
import { cleanName } from '../names';
import { Rankings, type RankOrder, type Result } from '../Rankings';
import { hasBegun, type Save } from '../Session';
import { SettingsSchema, type Settings } from '../settings';

export const isSame = (a: unknown, b: unknown): boolean => canonical(a) === canonical(b);

/** An editor may have sorted a file's keys. */
const canonical = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

export function mergeResults(mine: Result[], theirs: Result[], order: RankOrder): Result[] {
  const best = new Rankings(order).with(theirs).results;
  const named = best.map((result) => ({ ...result, name: cleanName(result.name) }));
  return [...new Rankings(order, mine).with(named).results];
}

export function mergeDailyLogs(mine: DailyLog, theirs: DailyLog): DailyLog {
  const dates = Object.keys({ ...mine, ...theirs });
  return Object.fromEntries(dates.map((date) => [date, { ...theirs[date], ...mine[date] }]));
}

/** Mine stay last, as the most recent. */
export function mergeNotes(mine: string[], theirs: string[]): string[] {
  const known = new Set(mine);
  return [...theirs.filter((note) => !known.has(note)), ...mine];
}

/** A game that has begun here is never replaced. */
export function mergeSaves(mine: Save | undefined, theirs: Save): Save {
  return mine && (hasBegun(mine) || !hasBegun(theirs)) ? mine : theirs;
}

/** The fields to change: a backup fills in whatever is still at its default here. */
export function settingsToTake(mine: Settings, theirs: Settings): Partial<Settings> {
  const defaults = v.parse(SettingsSchema, {});
  const offered: Settings = {
    ...theirs,
    name: cleanName(theirs.name),
    // The player's own audio file is not in a backup.
    song: theirs.song === 'own' ? mine.song : theirs.song,
  };
  const fields = Object.keys(offered) as (keyof Settings)[];
  const untouched = fields.filter((field) => mine[field] === defaults[field]);
  const merged = {
    ...Object.fromEntries(untouched.map((field) => [field, offered[field]])),
    modes: { ...theirs.modes, ...mine.modes },
    looks: { ...theirs.looks, ...mine.looks },
    learned: [...new Set([...mine.learned, ...theirs.learned])],
  };
  return Object.fromEntries(
    Object.entries(merged).filter(([field, value]) => !isSame(value, mine[field as keyof Settings])),
  );
}
