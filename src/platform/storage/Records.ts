import * as v from 'valibot';
import { orderOf, type GameSpec } from '../../logic/catalogue/GameSpec';
import { SaveSchema, type Save } from '../../logic/core/Save';
import { Listeners } from '../../logic/helpers/Listeners';
import { Journey, type Progress } from '../../logic/journey/progress';
import { averagesOf, type Average } from '../../logic/records/averages';
import { ENDINGS, EndingSchema, type Ending } from '../../logic/records/Ending';
import { RETIRED } from '../../logic/records/migrations';
import { Rankings, type Result } from '../../logic/records/Rankings';
import { KeptReplays, type Kept } from '../../logic/records/replays';
import type { RecordSet, Slot } from '../../logic/records/Slot';
import { slotAt, slots } from '../../logic/records/slots';
import { BESTS, PENDING } from '../../logic/records/summaries';
import { DailyRecords } from './DailyRecords';
import type { Store } from './Store';

/** So few keys, or results, cost less to read than a summary of them would to keep. */
const FEW = 40;

/** Saved games, rankings and the daily log. docs/storage.md lists their keys. */
export class Records {
  readonly daily: DailyRecords;
  /** Told when records have come from a portal's storage, perhaps while a screen shows the old ones. */
  readonly onArrival = new Listeners();
  /** Once any have, a screen reads again as it opens: more may have come while it was being read. */
  hasArrivals = false;
  private filing: Promise<void> = Promise.resolve();

  /** `store` is public for backups, whose code loads only when it is wanted. */
  constructor(
    readonly store: Store,
    private readonly games: readonly GameSpec[],
  ) {
    this.daily = new DailyRecords(store, games);
  }

  /** Finishes what earlier visits left: records in an older format's places, and endings that were not filed. */
  async finishPendingWork(): Promise<void> {
    const { store } = this;
    for (const retired of RETIRED) {
      const data = await store.read(retired);
      if (data && (await this.mergeAll(retired.successors(data)))) await store.remove(retired.key);
    }
    const pending = await store.read(PENDING);
    if (pending?.length === 0 && !store.replayed.some((key) => key.startsWith(ENDINGS))) return;
    const all = await store.keys('');
    const keys = all.filter((key) => key.startsWith(ENDINGS));
    await this.daily.discardUntouched(all);
    // Only what another tab has added since the listing stays beside it.
    if (pending || all.length > FEW)
      await store.update(PENDING, (now = []) => [...keys, ...now.filter((key) => !pending?.includes(key))]);
    await this.fileAll(keys);
  }

  /** For a tab that the player comes back to: another may have been closed before its result was filed. */
  catchUp(): Promise<void> {
    const { store } = this;
    return (this.filing = this.filing.then(async () => {
      const replayed = store.replayJournal(ENDINGS);
      const pending = (await store.read(PENDING)) ?? (await store.keys(ENDINGS));
      await this.fileAll([...new Set([...replayed, ...pending])]);
    }));
  }

  async loadSave(slot: Slot<Save>): Promise<Save | undefined> {
    // Until its result is filed, a finished game's last save is still there.
    await this.filing;
    return this.store.read(slot);
  }

  /** An `urgent` one survives the tab closing at once. */
  keepSave({ key }: Slot, save: Save, urgent = false): Promise<void> {
    return this.store.write(key, save, urgent);
  }

  /** In place of whatever is there, even a later position. */
  replaceSave({ key }: Slot, save: Save): Promise<unknown> {
    return this.store.update({ key, schema: v.unknown() }, () => save);
  }

  discardSave({ key }: Slot<Save>): Promise<void> {
    return this.store.remove(key);
  }

  setSaveAside({ key }: Slot<Save>): Promise<void> {
    return this.store.setAside(key);
  }

  /** The ending is written down first and at once, so that a tab killed in the steps after it loses nothing. */
  finish(ending: Ending): Promise<void> {
    const key = ENDINGS + ending.id;
    void this.changePending((keys) => [...keys, key]);
    return (this.filing = this.store.write(key, ending, true).then(() => this.file(key, ending)));
  }

  /** Undefined for a mode that is not ranked. */
  async rankings(game: GameSpec, mode: string): Promise<Rankings | undefined> {
    const order = orderOf(game, mode);
    return order && new Rankings(order, await this.store.read(slots.rankings({ game, mode })));
  }

  /** It may have an old name. */
  async best(game: GameSpec, mode: string): Promise<Result | undefined> {
    const slot = slots.rankings({ game, mode });
    const known = (await this.store.read(BESTS))?.[slot.key];
    if (known) return known;
    const results = (await this.store.read(slot)) ?? [];
    await this.noteBest(slot.key, results);
    return results[0];
  }

  async renameResult(game: GameSpec, mode: string, id: string, name: string): Promise<void> {
    await this.store.update(slots.rankings({ game, mode }), (results = []) =>
      results.map((result) => (result.id === id ? { ...result, name } : result)),
    );
  }

  async averages(game: GameSpec, mode: string): Promise<Average[]> {
    return averagesOf((await this.store.read(slots.times({ game, mode }))) ?? []);
  }

  async journey(game: GameSpec): Promise<Journey> {
    await this.filing;
    return new Journey(await this.store.read(slots.journey({ game })));
  }

  async addToJourney(game: GameSpec, progress: Progress): Promise<void> {
    await this.store.merge(slots.journey({ game }), progress);
  }

  async keptReplays(game: GameSpec): Promise<KeptReplays> {
    return new KeptReplays(await this.store.read(slots.replays({ game })));
  }

  /** It is no part of the ending, so that a result never waits for it or is lost with it. */
  async keepReplay(game: GameSpec, kept: Kept): Promise<void> {
    await this.store.merge(slots.replays({ game }), [kept]);
  }

  async notes(game: GameSpec): Promise<string[]> {
    return (await this.store.read(slots.notes({ game }))) ?? [];
  }

  changeNotes(game: GameSpec, change: (old: string[]) => string[]): Promise<string[]> {
    return this.store.update(slots.notes({ game }), (notes = []) => change(notes));
  }

  async choices(game: GameSpec): Promise<Record<string, string>> {
    return (await this.store.read(slots.choices({ game }))) ?? {};
  }

  async keepChoice(game: GameSpec, name: string, value: string): Promise<void> {
    await this.store.update(slots.choices({ game }), (choices) => ({ ...choices, [name]: value }));
  }

  private async fileAll(keys: string[]): Promise<void> {
    for (const key of keys) {
      const ending = await this.store.read({ key, schema: EndingSchema });
      if (ending) await this.file(key, ending);
    }
  }

  /** Every step can be repeated without harm. Where one could not be stored, the ending waits for a later visit. */
  private async file(key: string, { id, saveKey, records }: Ending): Promise<void> {
    const { store } = this;
    const isSound = ([each, data]: [string, unknown]): boolean =>
      v.is(slotAt(each, this.games)?.schema ?? v.unknown(), data);
    if (!Object.entries(records).every(isSound)) return store.setAside(key);
    const merged = await this.mergeAll(records);
    // Another tab may have saved a different game here since.
    if ((await store.read({ key: saveKey, schema: SaveSchema }))?.id === id) await store.remove(saveKey);
    if (!merged || !store.isStored(saveKey)) return;
    await store.remove(key);
    if (store.isStored(key)) await this.changePending((keys) => keys.filter((each) => each !== key));
  }

  private async noteBest(key: string, [best, ...rest]: Result[]): Promise<void> {
    if (best && rest.length >= FEW) await this.store.update(BESTS, (bests) => ({ ...bests, [key]: best }));
  }

  /** Where there is no such list, the next visit looks at every key. */
  private changePending(change: (keys: string[]) => string[]): Promise<unknown> {
    return this.store.update<string[] | undefined>(PENDING, (keys) => keys && change(keys));
  }

  /** Resolves to whether storage has taken them all. An edition without a record's game cannot merge it. */
  private async mergeAll(records: RecordSet): Promise<boolean> {
    let stored = true;
    for (const [key, data] of Object.entries(records)) {
      const slot = slotAt(key, this.games);
      const merged = slot && (await this.store.merge(slot, data));
      if (merged && key.startsWith(slots.rankings.prefix)) await this.noteBest(key, merged as Result[]);
      await this.daily.noteChange(key);
      stored &&= slot !== undefined && this.store.isStored(key);
    }
    return stored;
  }
}
