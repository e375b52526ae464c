import * as v from 'valibot';
import type { RecordSet, RecordShape } from './Slot';
import { oneDailyLog, toVersion2 } from './version1';

/** Turns a record's data into that of the next format version. */
type Migration = (key: string, data: unknown) => unknown;

/** The first leads from version 1 to 2, and so on. Stored records, the journal and backups all pass through them. */
const MIGRATIONS: readonly Migration[] = [toVersion2];

export const FORMAT_VERSION = MIGRATIONS.length + 1;
export const VersionSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

/** Undefined, which fits no schema, where the data is too damaged for a migration. */
export function migrate(version: number, key: string, data: unknown, migrations = MIGRATIONS): unknown {
  try {
    return migrations.slice(version - 1).reduce((older, step) => step(key, older), data);
  } catch {
    return undefined;
  }
}

/** A record of an older format whose data now belongs under other keys. */
export interface RetiredRecord<Data = unknown> extends RecordShape<Data> {
  successors(data: Data): RecordSet;
}

export const RETIRED: readonly RetiredRecord[] = [oneDailyLog];
