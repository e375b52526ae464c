import { parseStored } from '../../logic/records/portals/parseStored';
import type { Backend } from '../storage/Backend';

/** CrazyGames' store of strings, which follows a player's account. Any call can throw. */
export interface DataModule {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** For all keys and values together, written as JSON. */
const LIMIT_BYTES = 1_048_576;
const PREFIX = 'pentarcade/';
/** The module cannot list its keys, so they are kept under this one. */
const INDEX = 'pentarcade-keys';

const full = (): Error => new DOMException('The data module is full', 'QuotaExceededError');

/** Text that is not JSON comes back as it is, so that `Store` can set it aside. */
function parse(text: string | null): unknown {
  const value = parseStored(text ?? 'null');
  return value === undefined ? text : value;
}

function promised<Args extends unknown[], Value>(call: (...args: Args) => Value) {
  return (...args: Args): Promise<Value> =>
    new Promise<Value>((resolve) => resolve(call(...args))).catch((error: unknown) => {
      // The SDK spells it so.
      throw (error as { code?: string } | null)?.code === 'dataLimitExcedeed' ? full() : error;
    });
}

/** The data module as a backend for JSON values. Throws if the module is switched off. */
export function dataBackend(data: DataModule): Backend {
  const keys = (): string[] => {
    const index = parse(data.getItem(INDEX));
    return Array.isArray(index) ? index.map(String) : [];
  };
  const getItem = (key: string): unknown => parse(data.getItem(PREFIX + key));

  // A save is written at every move, so only a text that has changed is measured again.
  const measured = new Map<string, { text: string; bytes: number }>();
  const bytesOf = (name: string, text: string | null): number => {
    if (text === null) return 0;
    const known = measured.get(name);
    if (known?.text === text) return known.bytes;
    const bytes = new TextEncoder().encode(JSON.stringify({ [name]: text })).length;
    measured.set(name, { text, bytes });
    return bytes;
  };

  const setItem = (key: string, value: unknown): unknown => {
    const text = JSON.stringify(value ?? null);
    const known = keys();
    const all = [...new Set([...known, key])];
    const index = JSON.stringify(all);
    const sizes = all.map((each) =>
      bytesOf(PREFIX + each, each === key ? text : data.getItem(PREFIX + each)),
    );
    // Measured first, so that the old value and every other record outlive a write that is too big.
    if (sizes.reduce((sum, size) => sum + size, bytesOf(INDEX, index)) > LIMIT_BYTES) throw full();
    if (!known.includes(key)) data.setItem(INDEX, index);
    data.setItem(PREFIX + key, text);
    return value;
  };

  const removeItem = (key: string): void => {
    data.removeItem(PREFIX + key);
    data.setItem(INDEX, JSON.stringify(keys().filter((each) => each !== key)));
  };

  // A module that is switched off throws here, while the browser's storage can still be chosen instead.
  keys();
  return {
    getItem: promised(getItem),
    setItem: promised(setItem),
    removeItem: promised(removeItem),
    keys: promised(keys),
  };
}
