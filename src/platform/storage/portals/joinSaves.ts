import * as v from 'valibot';
import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { isOlderSave, isUntouched, SaveSchema, type Save } from '../../../logic/core/Save';
import { isSame } from '../../../logic/helpers/isSame';
import { Departures, DeparturesSchema } from '../../../logic/records/portals/Departures';
import { hasResult, isSaveKey } from '../../../logic/records/portals/saves';
import type { Slot } from '../../../logic/records/Slot';
import { slotAt } from '../../../logic/records/slots';
import type { EnvelopeStorage } from '../EnvelopeStorage';
import type { Store } from '../Store';

/** Of JSON. A longer game stays on its device, since it would crowd out the rankings. */
const SAVE_CHARACTERS = 50_000;

const DEPARTED = { key: 'departed', schema: DeparturesSchema, entryDepth: 1 };

const LedgerSchema = v.object({
  owner: v.string(),
  /** By key. A game that is here and has left its slot since was finished or given up. */
  held: v.record(v.string(), v.pick(SaveSchema, ['id', 'revision'])),
  departed: DeparturesSchema,
});
type Ledger = v.InferOutput<typeof LedgerSchema>;
/** How things stood when this device last met a cloud. */
export const LEDGER = { key: 'cloud', schema: LedgerSchema };

interface Meeting {
  store: Store;
  cloud: EnvelopeStorage;
  games: readonly GameSpec[];
  owner: string;
  ledger: Ledger | undefined;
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
export async function joinSaves(meeting: Meeting): Promise<{ hasNews: boolean; isWaiting: boolean }> {
  const { store, cloud, games, owner, ledger } = meeting;
  const listed = await cloud.get(DEPARTED);
  const departures = new Departures(ledger?.departed ?? {}, listed.data ?? {});
  const held = { ...ledger?.held };
  const outcome = { hasNews: false, isWaiting: false };

  const joinOne = async (slot: Slot<Save>): Promise<void> => {
    const { key } = slot;
    const mine = await store.read(slot);
    const was = held[key];
    if (was && store.isUnknown(key)) return;
    const { data: theirs, untouchable } = await cloud.get(slot);
    if (was && was.id !== mine?.id) departures.add(was.id);
    // It has lain here while more games ended elsewhere than the list can hold, and the cloud no longer has it.
    const isStale = departures.hasGap && ledger?.owner === owner && was?.revision === mine?.revision;
    if (was && isStale && was.id !== theirs?.id) departures.add(was.id);

    const ifLive = async (save: Save | undefined): Promise<Save | undefined> =>
      !save ||
      isUntouched(save) ||
      departures.has(save.id) ||
      (await hasResult(slot, save, (shape) => store.read(shape)))
        ? undefined
        : save;
    const [here, there] = [await ifLive(mine), await ifLive(theirs)];

    let kept = here;
    const next = further(here, there);
    if (next !== mine && (next || (mine && !isUntouched(mine)))) {
      if (next?.id !== mine?.id && meeting.isOpen(key.replace(/.*\//, ''))) outcome.isWaiting = true;
      else {
        // The player may have moved since the reading.
        const now = await store.update<Save | undefined>(slot, (old) => (isSame(old, mine) ? next : old));
        if (isSame(now, next)) [kept, outcome.hasNews] = [next, true];
      }
    }
    if (kept) held[key] = { id: kept.id, revision: kept.revision };
    else Reflect.deleteProperty(held, key);

    const travelling = here && JSON.stringify(here).length <= SAVE_CHARACTERS ? here : undefined;
    const latest = !there || isOlderSave(there, travelling) ? travelling : there;
    if (latest !== theirs && !untouchable) await cloud.put(key, latest, 0);
  };

  const keys = new Set([...(await store.keys('')), ...(await cloud.keys()), ...Object.keys(held)]);
  for (const key of [...keys].filter(isSaveKey)) {
    const slot = slotAt(key, games);
    if (slot) await joinOne(slot as Slot<Save>);
  }
  const { latest: departed } = departures;
  if (!listed.untouchable) await cloud.put(DEPARTED.key, departed, 0);
  const now: Ledger = { owner, held, departed };
  if (!isSame(now, ledger)) await store.update(LEDGER, () => now);
  return outcome;
}
