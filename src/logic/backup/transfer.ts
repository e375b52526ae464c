import type { DailyLog } from '../daily';
import type { Result } from '../Rankings';
import type { GameSpec } from '../route';
import { hasBegun, type Save } from '../Session';
import type { Settings } from '../settings';
import type { Backup } from './backupFile';
import { itemAt, type Item } from './contents';
import { isSame, mergeDailyLogs, mergeNotes, mergeResults, mergeSaves, settingsToTake } from './merge';
import { slots, type Slot } from '../storage/slots';

/** The part of the platform's `Store` that a backup needs. */
interface RecordStore {
  keys(prefix: string): Promise<string[]>;
  read<Data>(slot: Slot<Data>): Promise<Data | undefined>;
  update<Data>(slot: Slot<Data>, change: (old: Data | undefined) => Data): Promise<Data>;
  isStored(key: string): boolean;
}

/** The part of the platform's `Preferences` that a backup needs. */
interface LiveSettings {
  readonly now: Settings;
  change(fields: Partial<Settings>): void;
}

export interface ImportReport {
  /** Results that are new here, daily ones included. */
  results: number;
  /** Unfinished games that are new here. */
  saves: number;
  /** The backup's unfinished games that were left out, because a different one has begun here. */
  clashes: { game: string; save: Save }[];
  /** Records of a game or a mode that this release lacks. */
  unknown: number;
  /** False if some of it lasts only until the page closes. */
  stored: boolean;
}

export async function collectBackup(store: RecordStore, games: readonly GameSpec[]): Promise<Backup> {
  const backup: Backup = {};
  for (const key of await store.keys('')) {
    const item = itemAt(key, games);
    const data = item && (await store.read<unknown>(item.slot));
    if (data) backup[key] = data;
  }
  return backup;
}

/** Only adds: whatever is here stays. An import that was cut short is finished by importing again. */
export async function importBackup(
  backup: Backup,
  store: RecordStore,
  settings: LiveSettings,
  games: readonly GameSpec[],
): Promise<ImportReport> {
  const report: ImportReport = { results: 0, saves: 0, clashes: [], unknown: 0, stored: true };
  const oldLog = (await store.read(slots.dailyLog)) ?? {};
  const log = mergeDailyLogs(oldLog, (backup[slots.dailyLog.key] ?? {}) as DailyLog);

  // The casts are safe: `readBackup` has checked each record against its slot's schema.
  const take = async (item: Item, theirs: unknown): Promise<void> => {
    if (item.kind === 'settings') settings.change(settingsToTake(settings.now, theirs as Settings));
    else if (item.kind === 'notes') {
      await store.update(item.slot, (mine = []) => mergeNotes(mine, theirs as string[]));
    } else if (item.kind === 'daily') {
      await store.update(item.slot, (mine = {}) => mergeDailyLogs(mine, log));
      report.results += countAttempts(log) - countAttempts(oldLog);
    } else if (item.kind === 'rankings') {
      const known = new Set((await store.read(item.slot))?.map(({ id }) => id));
      const all = await store.update(item.slot, (mine = []) =>
        mergeResults(mine, theirs as Result[], item.order),
      );
      report.results += all.filter(({ id }) => !known.has(id)).length;
    } else {
      const save = theirs as Save;
      // A daily challenge that has its result is no longer unfinished.
      if (item.daily && log[item.daily]?.[item.game.id]) return;
      if (isSame(await store.read(item.slot), save)) return;
      const kept = await store.update(item.slot, (mine) => mergeSaves(mine, save));
      if (!hasBegun(save)) return;
      if (isSame(kept, save)) report.saves++;
      else report.clashes.push({ game: item.game.id, save });
    }
  };

  const items = Object.keys(backup).flatMap((key) => itemAt(key, games) ?? []);
  for (const item of items) await take(item, backup[item.slot.key]);
  // The settings are written in the background, and a read waits its turn behind that.
  await store.read(slots.settings);
  report.unknown = Object.keys(backup).length - items.length;
  report.stored = items.every(({ slot }) => store.isStored(slot.key));
  return report;
}

function countAttempts(log: DailyLog): number {
  return Object.values(log).flatMap((day) => Object.keys(day)).length;
}
