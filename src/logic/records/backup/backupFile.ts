import * as v from 'valibot';
import type { GameSpec } from '../../catalogue/GameSpec';
import { problem, type Problem } from '../../core/Problem';
import { FORMAT_VERSION, migrate, RETIRED, VersionSchema } from '../migrations';
import type { RecordSet, RecordShape } from '../Slot';
import { slotAt } from '../slots';

export const BACKUP_FILE_LIMIT = { kilobytes: 5000, bytes: 5_000_000 };
/** Far deeper than any record, and far shallower than what would overflow the stack when it is stored. */
const DEPTH_LIMIT = 32;
const FORMAT = 'pentarcade-backup';

const HeadSchema = v.looseObject({ format: v.literal(FORMAT) });

/** One record a line, and in ASCII, so that no editor's encoding can garble a name. */
export function writeBackup(backup: RecordSet): string {
  const lines = Object.keys(backup)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${JSON.stringify(backup[key])}`);
  return `{"format":"${FORMAT}","version":${FORMAT_VERSION},"records":{\n${lines.join(',\n')}\n}}\n`.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Gives the records in the current format version. Checks them all, and throws a Problem at the first fault. */
export function readBackup(text: string, games: readonly GameSpec[]): RecordSet {
  const content = parseJson(text);
  if (!v.is(HeadSchema, content)) throw problem('notBackup', {});
  const { version, records } = content;
  if (!v.is(VersionSchema, version)) throw damagedAt('version');
  if (version > FORMAT_VERSION) throw problem('backupNewer', {});
  if (!records || typeof records !== 'object' || Array.isArray(records)) throw damagedAt('records');

  // No prototype, since the keys come from the file.
  const backup = Object.create(null) as RecordSet;
  const add = (key: string, data: unknown, itsVersion: number): void => {
    const slot = slotAt(key, games);
    if (!slot) backup[key] = data;
    else {
      const theirs = check(slot, itsVersion, data);
      backup[key] = key in backup ? slot.merge(backup[key], theirs) : theirs;
    }
  };
  for (const [key, data] of Object.entries(records)) {
    const retired = RETIRED.find((each) => each.key === key);
    if (!retired) add(key, data, version);
    else
      for (const each of Object.entries(retired.successors(check(retired, version, data))))
        add(...each, FORMAT_VERSION);
  }
  return backup;
}

function parseJson(text: string): unknown {
  if (!text.includes(FORMAT)) return undefined;
  // The mark of bytes that were not UTF-8: importing would store garbled names.
  if (text.includes('\ufffd')) throw problem('backupEncoding', {});
  try {
    return JSON.parse(text);
  } catch {
    throw problem('backupSyntax', {});
  }
}

function check({ key, schema }: RecordShape, version: number, data: unknown): unknown {
  if (isDeeperThan(DEPTH_LIMIT, data)) throw damagedAt(key);
  const parsed = v.safeParse(schema, migrate(version, key, data), { abortEarly: true });
  if (!parsed.success) throw damagedAt(key, v.getDotPath(parsed.issues[0]));
  return parsed.output;
}

function isDeeperThan(limit: number, value: unknown): boolean {
  if (!value || typeof value !== 'object') return false;
  return limit === 0 || Object.values(value).some((inner) => isDeeperThan(limit - 1, inner));
}

function damagedAt(key: string, path?: string | null): Problem {
  return problem('backupDamaged', { place: path ? `${key}.${path}` : key });
}
