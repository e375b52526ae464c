import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { isSame } from '../../../logic/helpers/isSame';
import type { Designs } from '../../../logic/records/designs';
import { latestDesigns } from '../../../logic/records/portals/giveWay';
import { join } from '../../../logic/records/portals/join';
import { isSaveKey } from '../../../logic/records/portals/saves';
import type { Slot } from '../../../logic/records/Slot';
import { slotAt, slots } from '../../../logic/records/slots';
import { atMost } from '../../time/atMost';
import type { Cloud } from '../Cloud';
import { EnvelopeStorage } from '../EnvelopeStorage';
import { CloudDocument } from './CloudDocument';
import { joinSaves, LEDGER } from './joinSaves';
import { forgetSummaries, takeIn, type Keepers } from './takeIn';

/** How long each waits for a meeting with the cloud, which then carries all that has gathered. */
const DELAY_MILLISECONDS = { result: 2000, move: 30_000, retry: 30_000 };
/** Between two meetings, unless the page is going. */
const REST_MILLISECONDS = 10_000;
const ANSWER_MILLISECONDS = 20_000;
/** Of JSON: more than fifty mazes of a usual size. */
const DESIGN_CHARACTERS = 60_000;

const isJourney = ({ key }: Slot): boolean => key.startsWith(slots.journey.prefix);

export interface Device extends Keepers {
  games: readonly GameSpec[];
  /** Whether this game's board is on the screen, or on its way there. */
  isOpen: (game: string) => boolean;
}

/**
 * Keeps the browser's records and a cloud's copy merged. Each meeting reads the cloud, joins both sides, and writes
 * if that has changed the copy. It compares records and keeps no queue, so the next meeting mends any that failed,
 * or whose write another device's overtook.
 */
export class CloudSync {
  /** Once the first reading has been taken in, or has failed. */
  readonly firstRead: Promise<void>;
  private endFirstRead = (): void => undefined;
  /** By key, the cloud's record as of a meeting since which this device's has not changed. */
  private readonly settled = new Map<string, string>();
  private readonly changedMeanwhile = new Set<string>();
  private isBehind = true;
  private due: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;
  private restsUntil = 0;
  private meetings: Promise<void> = Promise.resolve();
  private isQueued = false;

  constructor(
    private readonly cloud: Cloud,
    private readonly device: Device,
  ) {
    this.firstRead = new Promise((resolve) => (this.endFirstRead = resolve));
    device.records.store.onWrite.add((key) => {
      if (!slotAt(key, device.games)) return;
      this.changedMeanwhile.add(key);
      this.settled.delete(key);
      this.isBehind = true;
      this.meetIn(DELAY_MILLISECONDS[isSaveKey(key) ? 'move' : 'result']);
    });
    cloud.onPlayerChange.add(() => void this.meet());
    void this.meet();
  }

  /** For a page that is going: whatever waits is sent now. */
  flush(): Promise<void> {
    return this.isBehind ? this.meet() : this.meetings;
  }

  /** For a break in play: whatever waits is dealt with soon. */
  hurry(): void {
    if (this.isBehind) this.meetIn(0);
  }

  /** For a page that the player has come back to, perhaps from another device. */
  refresh(): void {
    this.meetIn(0);
  }

  private meetIn(milliseconds: number): void {
    const now = Date.now();
    const at = now + Math.max(milliseconds, Math.min(this.restsUntil - now, REST_MILLISECONDS));
    if (this.due && this.due.at <= at) return;
    clearTimeout(this.due?.timer);
    this.due = { at, timer: setTimeout(() => void this.meet(), at - now) };
  }

  /** One at a time. */
  private meet(): Promise<void> {
    if (this.isQueued) return this.meetings;
    this.isQueued = true;
    return (this.meetings = this.meetings.then(async () => {
      clearTimeout(this.due?.timer);
      [this.due, this.isQueued, this.isBehind] = [undefined, false, false];
      this.restsUntil = Date.now() + REST_MILLISECONDS;
      const isDone = await this.exchange().catch(() => false);
      this.endFirstRead();
      if (isDone) return;
      this.isBehind = true;
      this.meetIn(DELAY_MILLISECONDS.retry);
    }));
  }

  /** Resolves to false if it is worth trying again. */
  private async exchange(): Promise<boolean> {
    const { device, settled, changedMeanwhile } = this;
    const { games } = device;
    const { store } = device.records;
    const file = await atMost(ANSWER_MILLISECONDS, this.cloud.open());
    if (!file) return false;
    const document = new CloudDocument(file.content);
    if (document.fault) store.report(document.fault);
    if (document.fault === 'newer') return true;
    const cloud = new EnvelopeStorage(document, (fault) => store.report(fault));
    const { owner } = file;
    const ledger = await store.read(LEDGER);

    changedMeanwhile.clear();
    const keys = [...new Set([...(await store.keys('')), ...(await cloud.keys())])];
    const known = keys.flatMap((key) => (isSaveKey(key) ? [] : (slotAt(key, games) ?? [])));
    let hasNews = false;
    // Levels first, since the first screen may not wait for years of results.
    for (const slot of known.sort((a, b) => Number(isJourney(b)) - Number(isJourney(a))))
      if (settled.get(slot.key) !== document.printOf(slot.key))
        hasNews = (await this.joinRecord(slot, cloud, ledger?.owner !== owner)) || hasNews;
    // After the results, since one of those may have finished a game.
    const saves = await joinSaves({ ...device, store, cloud, owner, ledger });
    this.isBehind ||= saves.isWaiting;
    if (hasNews || saves.hasNews) await takeIn(device);
    this.endFirstRead();

    if (!(await document.fitInto(this.cloud.bytes, games))) return true;
    const { text } = document;
    const send = async (): Promise<boolean> => (await file.write(text), true);
    if (text !== file.content && !(await atMost(ANSWER_MILLISECONDS, send()))) return false;
    for (const { key } of known)
      if (!changedMeanwhile.has(key) && store.isStored(key)) settled.set(key, document.printOf(key));
    return true;
  }

  /** Resolves to whether it has changed here. */
  private async joinRecord(slot: Slot, cloud: EnvelopeStorage, isFirstMeeting: boolean): Promise<boolean> {
    const { store } = this.device.records;
    const { key } = slot;
    const { data: theirs, untouchable } = await cloud.get(slot);
    const withTheirs = (mine: unknown): unknown =>
      theirs === undefined ? mine : join(slot, mine, theirs, isFirstMeeting);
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
