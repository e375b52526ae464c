import * as v from 'valibot';
import { DailyLogSchema } from '../daily';
import { RankingsSchema, type Result } from '../Rankings';
import { SaveSchema, type Save } from '../Session';
import { SettingsSchema } from '../settings';

/** Where a record is kept, in storage and in a backup, and what it must look like. */
export interface Slot<Data = unknown> {
  key: string;
  schema: v.GenericSchema<unknown, Data>;
  /** How many levels down its independent entries lie. A damaged one then costs none of the others. */
  entryDepth: number;
}

export function slot<Data>(key: string, schema: Slot<Data>['schema'], entryDepth = 0): Slot<Data> {
  return { key, schema, entryDepth };
}

export const DAILY_SAVES = 'daily-save/';

export const slots = {
  settings: slot('settings', SettingsSchema, 1),
  dailyLog: slot('daily', DailyLogSchema, 2),
  save: (game: string, daily?: string): Slot<Save> =>
    slot(daily ? `${DAILY_SAVES}${daily}/${game}` : `save/${game}`, SaveSchema),
  rankings: (game: string, mode: string): Slot<Result[]> =>
    slot(`rankings/${game}/${mode}`, RankingsSchema, 1),
  notes: (game: string): Slot<string[]> => slot(`notes/${game}`, v.array(v.string()), 1),
};
