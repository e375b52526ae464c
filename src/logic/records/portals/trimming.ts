// What a portal's full storage does without, least missed first. Stars, streaks, albums and settings are never touched.
import type { Save } from '../../core/Save';
import type { DailyLog, DailyResult } from '../dailyLog';
import { addDays } from '../dates';
import type { Designs } from '../designs';
import type { Result } from '../Rankings';
import { withinRoom, type Kept } from '../replays';
import type { RecordSet } from '../Slot';
import { slots } from '../slots';
import { isSaveKey } from './saves';

/** Of JSON, for each game. */
const REPLAY_CHARACTERS = [50_000, 25_000, 12_000, 6000, 0];
const RANKING_PLACES = [150, 100, 75, 50, 25, 10];
/** A challenge can be finished after its month has ended. */
const WHOLE_MONTHS = 2;
/** As many as can be in hand at once: a game, a level and a challenge in each of five. */
const RECENT_SAVES = 15;

/** What no screen shows of a past day: its scores and times. The streak needs a day's time only after a gap. */
function withoutDetails(log: DailyLog): DailyLog {
  const counts = (day: DailyLog[string] = {}): boolean => Object.values(day).some(({ late }) => !late);
  const lean = (result: DailyResult, date: string): DailyResult => {
    const needsTime = result.late ?? !counts(log[addDays(date, -1)]);
    return { ...result, score: 0, ticks: 0, endedAt: needsTime ? result.endedAt : 0 };
  };
  return mapValues(log, (day, date) => mapValues(day, (result) => lean(result, date)));
}

const mapValues = <Value>(
  all: Record<string, Value>,
  change: (value: Value, key: string) => Value,
): typeof all => Object.fromEntries(Object.entries(all).map(([key, value]) => [key, change(value, key)]));

/** Each step is a record's key and what is left of it, if anything. Take only as many as are needed. */
export function* trimSteps(records: RecordSet): Generator<[key: string, left: unknown]> {
  const now = { ...records };
  const keys = Object.keys(now).sort();
  const under = ({ prefix }: { prefix: string }): string[] => keys.filter((key) => key.startsWith(prefix));
  function* reduce(some: string[], change: (data: never) => unknown): Generator<[string, unknown]> {
    for (const key of some) {
      const left = change(now[key] as never);
      if (JSON.stringify(left) !== JSON.stringify(now[key])) yield [key, (now[key] = left)];
    }
  }
  const revisionAt = (key: string): number => (now[key] as Save).revision ?? 0;
  const saves = keys.filter(isSaveKey).sort((a, b) => revisionAt(a) - revisionAt(b));

  for (const room of REPLAY_CHARACTERS)
    yield* reduce(under(slots.replays), (replays: Kept[]) => withinRoom(replays, room));
  yield* reduce(under(slots.dailyLog).slice(0, -WHOLE_MONTHS), withoutDetails);
  yield* reduce(saves.slice(0, -RECENT_SAVES), () => undefined);
  for (const places of RANKING_PLACES)
    yield* reduce(under(slots.rankings), (results: Result[]) => results.slice(0, places));
  yield* reduce(saves.slice(-RECENT_SAVES), () => undefined);
}

/** The latest that fit in so many characters of JSON. */
export function latestDesigns(designs: Designs, room: number): Designs {
  const latestFirst = Object.entries(designs).sort(([, a], [, b]) => b.changedAt - a.changedAt);
  return Object.fromEntries(
    latestFirst.filter((entry) => {
      const size = JSON.stringify(entry).length;
      if (size > room) return false;
      room -= size;
      return true;
    }),
  );
}
