import * as v from 'valibot';
import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { isOlderSave, isUntouched, type Save } from '../../../logic/core/Save';
import { Count } from '../../../logic/core/schemas';
import { isSame } from '../../../logic/helpers/isSame';
import { EndedGames, EndedSchema } from '../../../logic/records/portals/EndedGames';
import { hasResult, isSaveKey } from '../../../logic/records/portals/saves';
import type { Slot } from '../../../logic/records/Slot';
import { slotAt } from '../../../logic/records/slots';
import type { EnvelopeStorage } from '../EnvelopeStorage';
import type { Store } from '../Store';

/** Of JSON. A longer game stays on its device, since it would crowd out the rankings. */
const SAVE_CHARACTERS = 50_000;

const ENDED = { key: 'ended', schema: EndedSchema, entryDepth: 1 };

const HeldSchema = v.object({
  id: v.string(),
  revision: v.optional(Count),
  /** Whether the cloud has ever had it, so that another device may have finished it. */
  isShared: v.boolean(),
});
export type Held = v.InferOutput<typeof HeldSchema>;

const LastSyncSchema = v.object({
  owner: v.string(),
  /** By key. A game that is here and has left its slot since was finished or given up. */
  held: v.record(v.string(), HeldSchema),
  ended: EndedSchema,
});
type LastSync = v.InferOutput<typeof LastSyncSchema>;
/** How things stood when this device last synced. */
export const LAST_SYNC = { key: 'cloud', schema: LastSyncSchema };

interface Sync {
  store: Store;
  cloud: EnvelopeStorage;
  games: readonly GameSpec[];
  owner: string;
  last: LastSync | undefined;
  /** Games that the browser would not store. They go with the page, which the next visit must not take for their end. */
  heldInMemory: Map<string, Held>;
  /** Whether the game is on the screen, whose next move would replace what came for it. */
  isOpen: (game: string) => boolean;
}

/** One game has one latest position. Of two different games, the first stays. */
const further = (one: Save | undefined, other: Save | undefined): Save | undefined =>
  !one || (one.id === other?.id && isOlderSave(one, other)) ? other : one;

/**
 * Unfinished games follow the player, and finished ones go from every device. Where each device has begun its own,
 * each keeps it. Resolves to whether any changed here, and whether any waits for its game to be left.
 */
export async function mergeSaves(sync: Sync): Promise<{ hasNews: boolean; isWaiting: boolean }> {
  const { store, cloud, games, owner, last, heldInMemory } = sync;
  const listed = await cloud.get(ENDED);
  const ended = new EndedGames(last?.ended ?? {}, listed.data ?? {});
  const held = new Map(Object.entries(last?.held ?? {}));
  const outcome = { hasNews: false, isWaiting: false };

  const noteIfEnded = (was: Held, mine: Save | undefined, theirs: Save | undefined): void => {
    // It has lain here while more games ended elsewhere than the list can hold, and the cloud no longer has it.
    const wasIdle = ended.hasGap && last?.owner === owner && was.revision === mine?.revision;
    if (was.id !== mine?.id || (wasIdle && was.isShared && was.id !== theirs?.id)) ended.add(was.id);
  };

  const ifInPlay = async (slot: Slot, save: Save | undefined): Promise<Save | undefined> => {
    if (!save || isUntouched(save) || ended.has(save.id)) return undefined;
    return (await hasResult(slot, save, (shape) => store.read(shape))) ? undefined : save;
  };

  /** Resolves to whether `next` has taken the slot. */
  const replace = async (
    slot: Slot<Save>,
    mine: Save | undefined,
    next: Save | undefined,
  ): Promise<boolean> => {
    if (next === mine || (!next && mine && isUntouched(mine))) return false;
    if (next?.id !== mine?.id && sync.isOpen(slot.key.replace(/.*\//, ''))) {
      outcome.isWaiting = true;
      return false;
    }
    // The player may have moved since the reading.
    const now = await store.update<Save | undefined>(slot, (old) => (isSame(old, mine) ? next : old));
    return isSame(now, next);
  };

  const mergeOne = async (slot: Slot<Save>): Promise<void> => {
    const { key } = slot;
    const mine = await store.read(slot);
    const was = heldInMemory.get(key) ?? held.get(key);
    if (was && store.isUnknown(key)) return;
    const { data: theirs, untouchable } = await cloud.get(slot);
    if (was) noteIfEnded(was, mine, theirs);
    const [here, there] = [await ifInPlay(slot, mine), await ifInPlay(slot, theirs)];

    const next = further(here, there);
    const isReplaced = await replace(slot, mine, next);
    outcome.hasNews ||= isReplaced;

    const sendable = here && JSON.stringify(here).length <= SAVE_CHARACTERS ? here : undefined;
    const latest = !there || isOlderSave(there, sendable) ? sendable : there;
    if (latest !== theirs && !untouchable) await cloud.put(key, latest, 0);

    const kept = isReplaced ? next : here;
    for (const list of [held, heldInMemory]) list.delete(key);
    if (!kept) return;
    const { id, revision } = kept;
    const isShared = id === latest?.id || id === there?.id || (id === was?.id && was.isShared);
    (store.isStored(key) ? held : heldInMemory).set(key, { id, revision, isShared });
  };

  const keys = new Set([
    ...(await store.keys('')),
    ...(await cloud.keys()),
    ...held.keys(),
    ...heldInMemory.keys(),
  ]);
  for (const key of [...keys].filter(isSaveKey)) {
    const slot = slotAt(key, games);
    if (slot) await mergeOne(slot as Slot<Save>);
  }
  const now: LastSync = { owner, held: Object.fromEntries(held), ended: ended.latest };
  if (!listed.untouchable) await cloud.put(ENDED.key, now.ended, 0);
  if (!isSame(now, last)) await store.update(LAST_SYNC, () => now);
  return outcome;
}
