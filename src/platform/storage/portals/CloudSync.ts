import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { isSame } from '../../../logic/helpers/isSame';
import type { Designs } from '../../../logic/records/designs';
import { mergeDevices } from '../../../logic/records/portals/mergeDevices';
import { isSaveKey } from '../../../logic/records/portals/saves';
import { latestDesigns } from '../../../logic/records/portals/trimming';
import type { Slot } from '../../../logic/records/Slot';
import { slotAt, slots } from '../../../logic/records/slots';
import { atMost } from '../../time/atMost';
import type { Cloud } from '../Cloud';
import { EnvelopeStorage } from '../EnvelopeStorage';
import { afterMerge, forgetSummaries, type PlayerData } from './afterMerge';
import { CloudDocument } from './CloudDocument';
import { LAST_SYNC, mergeSaves, type Held } from './mergeSaves';

/** How long each waits for a sync, which then carries all that has gathered. */
const DELAY_MILLISECONDS = { result: 2000, move: 30_000, retry: 30_000 };
/** Between two syncs, unless the page is going. */
const REST_MILLISECONDS = 10_000;
const ANSWER_MILLISECONDS = 20_000;
/** Of JSON: more than fifty mazes of a usual size. */
const DESIGN_CHARACTERS = 60_000;

const isJourney = ({ key }: Slot): boolean => key.startsWith(slots.journey.prefix);

export interface Device extends PlayerData {
  games: readonly GameSpec[];
  /** Whether this game's board is on the screen, or on its way there. */
  isOpen: (game: string) => boolean;
}

/**
 * Keeps the browser's records and a cloud's copy merged. Each sync reads the cloud, merges both sides, and uploads
 * if that has changed the copy. It compares records and keeps no list of changes, so the next sync mends any that
 * failed, or whose upload another device's overtook.
 */
export class CloudSync {
  /** Once the first reading has been merged, or has failed. */
  readonly firstRead: Promise<void>;
  private endFirstRead = (): void => undefined;
  /** By key, the cloud's record as of a sync since which this device's has not changed. */
  private readonly synced = new Map<string, string>();
  private readonly changedMeanwhile = new Set<string>();
  private readonly heldInMemory = new Map<string, Held>();
  private isBehind = true;
  private due: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;
  private restsUntil = 0;
  private queue: Promise<void> = Promise.resolve();
  private isQueued = false;

  constructor(
    private readonly cloud: Cloud,
    private readonly device: Device,
  ) {
    this.firstRead = new Promise((resolve) => (this.endFirstRead = resolve));
    device.records.store.onWrite.add((key) => {
      if (!slotAt(key, device.games)) return;
      this.changedMeanwhile.add(key);
      this.synced.delete(key);
      this.isBehind = true;
      this.syncIn(DELAY_MILLISECONDS[isSaveKey(key) ? 'move' : 'result']);
    });
    cloud.onPlayerChange.add(() => void this.syncNow());
    void this.syncNow();
  }

  /** For a page that is going: whatever waits is sent now. */
  flush(): Promise<void> {
    return this.isBehind ? this.syncNow() : this.queue;
  }

  /** For a break in play: whatever waits is dealt with soon. */
  hurry(): void {
    if (this.isBehind) this.syncIn(0);
  }

  /** For a page that the player has come back to, perhaps from another device. */
  refresh(): void {
    this.syncIn(0);
  }

  private syncIn(milliseconds: number): void {
    const now = Date.now();
    const at = now + Math.max(milliseconds, Math.min(this.restsUntil - now, REST_MILLISECONDS));
    if (this.due && this.due.at <= at) return;
    clearTimeout(this.due?.timer);
    this.due = { at, timer: setTimeout(() => void this.syncNow(), at - now) };
  }

  /** One at a time. */
  private syncNow(): Promise<void> {
    if (this.isQueued) return this.queue;
    this.isQueued = true;
    return (this.queue = this.queue.then(async () => {
      clearTimeout(this.due?.timer);
      [this.due, this.isQueued, this.isBehind] = [undefined, false, false];
      this.restsUntil = Date.now() + REST_MILLISECONDS;
      const isDone = await this.exchange().catch(() => false);
      this.endFirstRead();
      if (isDone) return;
      this.isBehind = true;
      this.syncIn(DELAY_MILLISECONDS.retry);
    }));
  }

  /** Resolves to false if it is worth trying again. */
  private async exchange(): Promise<boolean> {
    const { device, synced, changedMeanwhile, heldInMemory } = this;
    const { games } = device;
    const { store } = device.records;
    const file = await atMost(ANSWER_MILLISECONDS, this.cloud.open());
    if (!file) return false;
    const document = new CloudDocument(file.content);
    if (document.fault) store.report(document.fault);
    if (document.fault === 'newer') return true;
    const cloud = new EnvelopeStorage(document, (fault) => store.report(fault));
    const { owner } = file;
    const last = await store.read(LAST_SYNC);

    changedMeanwhile.clear();
    const keys = [...new Set([...(await store.keys('')), ...(await cloud.keys())])];
    const known = keys.flatMap((key) => (isSaveKey(key) ? [] : (slotAt(key, games) ?? [])));
    let hasNews = false;
    // Levels first, since the first screen may not wait for years of results.
    for (const slot of known.sort((a, b) => Number(isJourney(b)) - Number(isJourney(a))))
      if (synced.get(slot.key) !== document.fingerprintOf(slot.key))
        hasNews = (await this.mergeRecord(slot, cloud, last?.owner !== owner)) || hasNews;
    // After the results, since one of those may have finished a game.
    const saves = await mergeSaves({ ...device, store, cloud, owner, last, heldInMemory });
    this.isBehind ||= saves.isWaiting;
    if (hasNews || saves.hasNews) await afterMerge(device);
    this.endFirstRead();

    if (!(await document.fitInto(this.cloud.bytes, games))) return true;
    const { text } = document;
    const upload = async (): Promise<boolean> => (await file.write(text), true);
    if (text !== file.content && !(await atMost(ANSWER_MILLISECONDS, upload()))) return false;
    for (const { key } of known)
      if (!changedMeanwhile.has(key) && store.isStored(key)) synced.set(key, document.fingerprintOf(key));
    return true;
  }

  /** Resolves to whether it has changed here. */
  private async mergeRecord(slot: Slot, cloud: EnvelopeStorage, isFirstSync: boolean): Promise<boolean> {
    const { store } = this.device.records;
    const { key } = slot;
    const { data: theirs, untouchable } = await cloud.get(slot);
    const withTheirs = (mine: unknown): unknown =>
      theirs === undefined ? mine : mergeDevices(slot, mine, theirs, isFirstSync);
    const mine = await store.read(slot);
    const isNews = !isSame(withTheirs(mine), mine);
    // Also beforehand, in case the tab closes half way.
    if (isNews && slot.results) await forgetSummaries(this.device.records);
    const both = isNews ? await store.update(slot, withTheirs) : mine;
    if (both !== undefined && !untouchable) {
      const isDesigns = key.startsWith(slots.designs.prefix);
      const sent = isDesigns ? latestDesigns(both as Designs, DESIGN_CHARACTERS) : both;
      if (!isSame(sent, theirs)) await cloud.put(key, sent, 0);
    }
    return isNews;
  }
}
