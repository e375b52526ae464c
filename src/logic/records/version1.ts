// From format version 1 to 2. It spells out keys and shapes, since those in the slots move on with later versions.
import { dailyLogSchema, type DailyLog } from './dailyLog';
import { monthOf } from './dates';
import type { RecordSet } from './Slot';

interface OldSave {
  deal: { mode: string; seed: string };
  ticks: number;
  given: boolean;
  daily?: string;
}

interface OldEnding {
  game: string;
  mode: string;
  seed: string;
  result: { outcome: string; score: number; ticks: number; endedAt: number };
  order?: string;
  daily?: { date: string; offset: number; helped: boolean };
}

/** The same in each tab and each backup. A ranked game's seed was random, so no two share it. */
const idOf = (game: string, { mode, seed }: OldSave['deal']): string => `${game}:${mode}:${seed}`;

/** It has no log, so it keeps its undo history, and `atOnce` no longer matters. */
function migrateSave(game: string, { given, daily, ...save }: OldSave): unknown {
  const origin = daily === undefined ? { kind: given ? 'link' : 'free' } : { kind: 'daily', date: daily };
  return {
    ...save,
    id: idOf(game, save.deal),
    origin,
    deal: { ...save.deal, atOnce: true },
    elapsed: save.ticks,
  };
}

function migrateEnding({ game, mode, seed, result, order, daily }: OldEnding): unknown {
  const records: RecordSet = order ? { [`rankings/${game}/${mode}`]: [result] } : {};
  if (daily) {
    const { date, offset, helped } = daily;
    const { outcome, score, ticks, endedAt } = result;
    const attempt = { outcome, score, ticks, endedAt, offset, helped };
    records[`daily/${monthOf(date)}`] = { [date]: { [game]: attempt } };
  }
  const saveKey = daily ? `daily-save/${daily.date}/${game}` : `save/${game}`;
  return { id: idOf(game, { mode, seed }), saveKey, records };
}

export function toVersion2(key: string, data: unknown): unknown {
  if (/^(daily-)?save\//.test(key)) return migrateSave(key.replace(/.*\//, ''), data as OldSave);
  return key.startsWith('ending/') ? migrateEnding(data as OldEnding) : data;
}

/** Every day was in this one record. */
export const oneDailyLog = {
  key: 'daily',
  schema: dailyLogSchema(),
  entryDepth: 2,
  successors(log: DailyLog): RecordSet {
    const months: Record<string, DailyLog> = {};
    for (const [date, day] of Object.entries(log)) (months[`daily/${monthOf(date)}`] ??= {})[date] = day;
    return months;
  },
};
