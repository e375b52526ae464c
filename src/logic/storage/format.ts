import * as v from 'valibot';

/** Turns a record's data into that of the next format version. */
type Migration = (key: string, data: unknown) => unknown;

/** The first leads from version 1 to 2, and so on. Stored records and backups both pass through them. */
const MIGRATIONS: readonly Migration[] = [];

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
