import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { pack, unpack } from '../../../logic/records/portals/packing';
import type { Backend } from '../Backend';
import { trimStored } from './trimStored';

/** Packed. Only a player's own mazes can come near it, and they must leave room for stars. */
const RECORD_CHARACTERS = 200_000;

const full = (): Error => new DOMException('Nothing more can be trimmed', 'QuotaExceededError');

/** A small backend that holds more: its records are packed, and when it is full what matters least is trimmed. */
export function compacting(backend: Backend, games: readonly GameSpec[]): Backend {
  const fits = (key: string, packed: unknown): Promise<boolean> =>
    backend.setItem(key, packed).then(
      () => true,
      (error: unknown) => {
        if ((error as Error | null)?.name === 'QuotaExceededError') return false;
        throw error;
      },
    );

  async function makeRoomFor(key: string, record: unknown, packed: unknown): Promise<void> {
    const records = new Map<string, unknown>();
    for (const each of await backend.keys()) {
      const stored = await backend.getItem(each);
      const unpacked = unpack(stored);
      records.set(each, unpacked);
      // Earlier releases packed nothing.
      const smaller = unpacked === stored ? pack(stored) : stored;
      if (smaller !== stored) await fits(each, smaller);
    }
    if (await fits(key, packed)) return;
    // The new record takes its turn too, so that a replay never displaces a ranking.
    for (const [each, left] of trimStored(records.set(key, record), games)) {
      if (each !== key) await (left ? fits(each, pack(left)) : backend.removeItem(each));
      else if (left) packed = pack(left);
      else break;
      if (await fits(key, packed)) return;
    }
    throw full();
  }

  return {
    ...backend,
    getItem: async (key) => unpack(await backend.getItem(key)),
    async setItem(key, record) {
      const packed = pack(record);
      if (JSON.stringify(packed).length > RECORD_CHARACTERS) throw full();
      if (!(await fits(key, packed))) await makeRoomFor(key, record, packed);
      return record;
    },
  };
}
