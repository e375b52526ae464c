import * as v from 'valibot';
import type { GameSpec } from '../../catalogue/GameSpec';
import { problem, type Problem } from '../../core/Problem';
import { FORMAT_VERSION, migrate, RETIRED, VersionSchema } from '../migrations';
import type { RecordSet, RecordShape } from '../Slot';
import { slotAt } from '../slots';
import { placeAt, placeInJson } from './jsonPlace';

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
export function readBackup(file: string, games: readonly GameSpec[]): RecordSet {
  // DOS ends a file with this control character.
  const text = file.endsWith('\x1a') ? file.slice(0, -1) : file;
  const content = parseJson(text);
  if (!v.is(HeadSchema, content)) throw problem('notBackup', {});
  const { version, records } = content;
  if (!v.is(VersionSchema, version)) throw damagedAt(text, ['version']);
  if (version > FORMAT_VERSION) throw problem('backupNewer', {});
  if (!records || typeof records !== 'object' || Array.isArray(records)) throw damagedAt(text, ['records']);

  // No prototype, since the keys come from the file.
  const backup = Object.create(null) as RecordSet;
  const add = (key: string, data: unknown, itsVersion: number): void => {
    const slot = slotAt(key, games);
    if (!slot) backup[key] = data;
    else {
      const theirs = check(text, slot, itsVersion, data);
      backup[key] = key in backup ? slot.merge(backup[key], theirs) : theirs;
    }
  };
  for (const [key, data] of Object.entries(records)) {
    const retired = RETIRED.find((each) => each.key === key);
    if (!retired) add(key, data, version);
    else
      for (const each of Object.entries(retired.successors(check(text, retired, version, data))))
        add(...each, FORMAT_VERSION);
  }
  return backup;
}

function parseJson(text: string): unknown {
  if (!text.includes(FORMAT)) return undefined;
  // The mark of bytes that were not UTF-8: importing would store garbled names.
  const lost = text.indexOf('\ufffd');
  if (lost >= 0) throw problem('backupEncoding', placeAt(text, lost));
  try {
    // Outside its strings JSON allows only plain blanks, and no byte-order mark or no-break space.
    return JSON.parse(
      text.replace(/("[^"\\]*(?:\\.[^"\\]*)*"?)|[^\S\n\r\t ]/gs, (_, string?: string) => string ?? ' '),
    );
  } catch {
    throw problem('backupSyntax', placeInJson(text));
  }
}

function check(text: string, { key, schema }: RecordShape, version: number, data: unknown): unknown {
  if (isDeeperThan(DEPTH_LIMIT, data)) throw damagedAt(text, ['records', key]);
  const parsed = v.safeParse(schema, migrate(version, key, data), { abortEarly: true });
  if (parsed.success) return parsed.output;
  const steps = parsed.issues[0].path?.map((step) => String(step.key)) ?? [];
  throw damagedAt(text, ['records', key, ...steps]);
}

function isDeeperThan(limit: number, value: unknown): boolean {
  if (!value || typeof value !== 'object') return false;
  return limit === 0 || Object.values(value).some((inner) => isDeeperThan(limit - 1, inner));
}

function damagedAt(text: string, path: string[]): Problem {
  // A record's key says enough, without the `records` before it.
  const place = path.slice(path.length > 1 ? 1 : 0).join('.');
  return problem('backupDamaged', { place, ...placeInJson(text, path) });
}
