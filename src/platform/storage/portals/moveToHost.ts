import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { isUntouched, type Save } from '../../../logic/core/Save';
import { isSame } from '../../../logic/helpers/isSame';
import { mergeDevices } from '../../../logic/records/portals/mergeDevices';
import { hasResult, isSaveKey } from '../../../logic/records/portals/saves';
import type { Slot } from '../../../logic/records/Slot';
import { slotAt, slots } from '../../../logic/records/slots';
import { BESTS, PENDING, RUNS } from '../../../logic/records/summaries';
import type { Backend } from '../Backend';
import { EnvelopeStorage } from '../EnvelopeStorage';
import { Records } from '../Records';
import { Store } from '../Store';
import { afterMerge, type PlayerData } from './afterMerge';

interface Move extends PlayerData {
  games: readonly GameSpec[];
  browser: Backend;
  hosts: Backend;
  /** When this visit began, if that was in the browser's storage. */
  lateSince: number | undefined;
}

interface Sides {
  from: EnvelopeStorage;
  to: EnvelopeStorage;
}

/**
 * A host sends its writes on with a delay, so the browser's copy stays until a later visit finds nothing new in it.
 * Settings and notes go at once, since a second merge would undo later changes.
 */
async function moveRecord(slot: Slot, { from, to }: Sides): Promise<boolean> {
  const { key } = slot;
  const { data: left } = await from.get(slot);
  const { data: theirs, untouchable } = await to.get(slot);
  if (left === undefined || untouchable) return false;
  const both = mergeDevices(slot, theirs, left, true);
  const isNews = !isSame(both, theirs);
  if (isNews && !(await to.put(key, both, to.stamp()))) return false;
  if (!isNews || key === slots.settings({}).key || key.startsWith(slots.notes.prefix))
    await from.put(key, undefined, 0);
  return isNews;
}

/** Of two games, the one last played or now on the screen takes the slot. The other waits in the browser for it. */
async function moveSave(slot: Slot<Save>, { from, to }: Sides, lateSince = Infinity): Promise<boolean> {
  const { key } = slot;
  const { data: left } = await from.get(slot);
  const { data: theirs, untouchable } = await to.get(slot);
  if (!left || untouchable) return false;
  const isOver = await hasResult(slot, left, async (shape) => (await to.get(shape)).data);
  const lateness = (save: Save): number => {
    const { revision = 0 } = save;
    return isUntouched(save) && revision < lateSince ? -1 : revision;
  };
  const moves = !isOver && (!theirs || lateness(left) > lateness(theirs));
  if (moves && !(await to.put(key, left, to.stamp()))) return false;
  const other = moves ? theirs : left;
  const waits = other && !isOver && left.id !== theirs?.id && !isUntouched(other);
  if (!waits) await from.put(key, undefined, 0);
  else if (moves && !(await from.put(key, other, from.stamp()))) {
    // With no room for it to wait in, the other keeps the slot.
    await to.put(key, other, to.stamp());
    return false;
  }
  return moves;
}

/** Merges what the browser holds into a host's storage, which is then the only one in use. */
export async function moveToHost(move: Move): Promise<void> {
  const { records, games, browser, hosts, lateSince } = move;
  const { store } = records;
  // Neither side is in use by this, so the browser's faults are no news, and the host's will show by themselves.
  const quietly = (backend: Backend): EnvelopeStorage => new EnvelopeStorage(backend, () => undefined);
  const sides = { from: quietly(browser), to: quietly(hosts) };
  // An older format's records and unfiled results go to their slots first.
  await new Records(new Store(browser), games).finishPendingWork();

  let hasNews = lateSince !== undefined;
  await store.moveTo(hosts, async () => {
    const known = (await sides.from.keys()).flatMap((key) => slotAt(key, games) ?? []);
    for (const slot of known) if (!isSaveKey(slot.key)) hasNews = (await moveRecord(slot, sides)) || hasNews;
    for (const slot of known)
      if (isSaveKey(slot.key)) hasNews = (await moveSave(slot as Slot<Save>, sides, lateSince)) || hasNews;
    if (known.length > 0)
      for (const { key } of [RUNS, BESTS, PENDING]) await sides.from.put(key, undefined, 0);
  });
  if (!hasNews) return;
  // What the browser would not take is still in memory.
  for (const key of await store.keys('')) {
    const slot = slotAt(key, games);
    if (slot && !store.isStored(key)) await store.update(slot, (data) => data);
  }
  await records.finishPendingWork();
  await afterMerge(move);
}
