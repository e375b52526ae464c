import * as v from 'valibot';
import { decodeText } from '../decodeText';
import { Problem } from '../Problem';
import type { GameSpec } from '../route';
import type { Save } from '../Session';
import { itemAt, type Item } from './contents';
import { FORMAT_VERSION, migrate, VersionSchema } from '../storage/format';

const LIMIT_KILOBYTES = 5000;
/** Far deeper than any record, and far shallower than what would overflow the stack when it is stored. */
const DEPTH_LIMIT = 32;
const FORMAT = 'pentarcade-backup';

const HeadSchema = v.looseObject({ format: v.literal(FORMAT) });

/** Records by key, each in the current format version and checked. */
export type Backup = Record<string, unknown>;

/** One record a line, and in ASCII, so that no editor's encoding can garble a name. */
export function writeBackup(backup: Backup): string {
  const lines = Object.keys(backup)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${JSON.stringify(backup[key])}`);
  return `{"format":"${FORMAT}","version":${FORMAT_VERSION},"records":{\n${lines.join(',\n')}\n}}\n`.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Checks the whole file, and throws a Problem at the first thing wrong. A file too big is not even read. */
export async function readBackup(file: Blob, games: readonly GameSpec[]): Promise<Backup> {
  if (file.size > LIMIT_KILOBYTES * 1000) throw new Problem('fileTooBig', { kilobytes: LIMIT_KILOBYTES });
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Problem('fileUnreadable', {});
  });
  const content = parseJson(decodeText(new Uint8Array(bytes)));
  if (!v.is(HeadSchema, content)) throw new Problem('notBackup', {});
  const { version, records } = content;
  if (!v.is(VersionSchema, version)) throw damagedAt('version');
  if (version > FORMAT_VERSION) throw new Problem('backupNewer', {});
  if (!records || typeof records !== 'object' || Array.isArray(records)) throw damagedAt('records');

  return Object.fromEntries(
    Object.entries(records).map(([key, data]) => {
      const item = itemAt(key, games);
      return [key, item ? check(item, version, data) : data];
    }),
  );
}

function parseJson(text: string): unknown {
  if (!text.includes(FORMAT)) return undefined;
  // The mark of bytes that were not UTF-8: importing would store garbled names.
  if (text.includes('\ufffd')) throw new Problem('backupEncoding', {});
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem('backupSyntax', {});
  }
}

function check(item: Item, version: number, data: unknown): unknown {
  const { key, schema } = item.slot;
  if (isDeeperThan(DEPTH_LIMIT, data)) throw damagedAt(key);
  const parsed = v.safeParse(schema, migrate(version, key, data), { abortEarly: true });
  if (!parsed.success) throw damagedAt(key, v.getDotPath(parsed.issues[0]));
  if (item.kind === 'save') {
    const { daily, deal } = parsed.output as Save;
    if (daily !== item.daily) throw damagedAt(key, 'daily');
    if (!item.game.modes.some(({ id }) => id === deal.mode)) throw damagedAt(key, 'deal.mode');
  }
  return parsed.output;
}

function isDeeperThan(limit: number, value: unknown): boolean {
  if (!value || typeof value !== 'object') return false;
  return limit === 0 || Object.values(value).some((inner) => isDeeperThan(limit - 1, inner));
}

function damagedAt(key: string, path?: string | null): Problem {
  return new Problem('backupDamaged', { place: path ? `${key}.${path}` : key });
}
