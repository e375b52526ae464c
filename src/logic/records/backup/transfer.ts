import type { GameSpec } from '../../catalogue/GameSpec';
import { hasBegun, type Save } from '../../core/Save';
import { isSame } from '../../helpers/isSame';
import { RETIRED } from '../migrations';
import type { RecordSet, RecordShape, Slot } from '../Slot';
import { slotAt } from '../slots';
import { BESTS, PENDING, RUNS } from '../summaries';

/** The part of the platform's `Store` that a backup needs. */
interface RecordStore {
  keys(prefix: string): Promise<string[]>;
  read<Data>(shape: RecordShape<Data>): Promise<Data | undefined>;
  merge<Data>(slot: Slot<Data>, theirs: Data): Promise<Data>;
  remove(key: string): Promise<void>;
  isStored(key: string): boolean;
}

/** An unfinished game of the backup's that was left out, because a different one has begun here. */
export interface Clash {
  slot: Slot;
  game: string;
  save: Save;
}

export interface ImportReport {
  /** Results that are new here, daily ones included. */
  results: number;
  /** Unfinished games that are new here. */
  saves: number;
  clashes: Clash[];
  /** Records of a game or a mode that this release lacks. */
  unknown: number;
  /** False if some of it lasts only until the page closes. */
  stored: boolean;
}

/** A retired record is still here only if storage has refused its successors, and it is not to be left behind. */
export async function collectBackup(store: RecordStore, games: readonly GameSpec[]): Promise<RecordSet> {
  const backup: RecordSet = {};
  for (const key of await store.keys('')) {
    const shape = slotAt(key, games) ?? RETIRED.find((retired) => retired.key === key);
    const data = shape && (await store.read(shape));
    if (data) backup[key] = data;
  }
  return backup;
}

/** Only adds: whatever is here stays. An import that was cut short is finished by importing again. */
export async function importBackup(
  backup: RecordSet,
  store: RecordStore,
  games: readonly GameSpec[],
): Promise<ImportReport> {
  const known = Object.keys(backup).flatMap((key) => slotAt(key, games) ?? []);
  const unknown = Object.keys(backup).length - known.length;
  const report: ImportReport = { results: 0, saves: 0, clashes: [], unknown, stored: true };

  for (const slot of known.filter(({ unfinished }) => !unfinished)) {
    const before = new Set(await resultsIn(slot, store));
    const merged = await store.merge(slot, backup[slot.key]);
    report.results += slot.results?.(merged).filter((name) => !before.has(name)).length ?? 0;
  }
  for (const { key } of [RUNS, BESTS, PENDING]) await store.remove(key);
  // After the results, since one of those may have finished a game.
  for (const slot of known) {
    const { unfinished } = slot;
    if (!unfinished) continue;
    const { game } = unfinished;
    const save = backup[slot.key] as Save;
    const result = unfinished.resultOf(save);
    if ((await resultsIn(result.slot, store)).includes(result.name)) continue;
    const mine = (await store.read(slot)) as Save | undefined;
    if (mine && isSamePosition(mine, save)) continue;
    const kept = await store.merge(slot, save);
    if (!hasBegun(save)) continue;
    if (isSame(kept, save)) report.saves++;
    else report.clashes.push({ slot, game, save });
  }
  return { ...report, stored: known.every(({ key }) => store.isStored(key)) };
}

/** Merely looking at a game adds to its `elapsed`. */
const isSamePosition = (a: Save, b: Save): boolean =>
  isSame(a, { ...b, elapsed: a.elapsed, revision: a.revision });

async function resultsIn(slot: Slot, store: RecordStore): Promise<string[]> {
  const data = await store.read(slot);
  return data === undefined ? [] : (slot.results?.(data) ?? []);
}
