import localforage from 'localforage';
import { tryStorage } from './webStorage';

/** Where records lie: the part of localforage that `Store` uses, or a host's own storage. */
export interface Backend {
  getItem(key: string): Promise<unknown>;
  setItem(key: string, value: unknown): Promise<unknown>;
  removeItem(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

/** Portals serve many games from one origin, so the database has a name of its own. */
const DATABASE = { name: 'pentarcade', storeName: 'records' };
export const DRIVER_KEY = 'pentarcade-driver';

/** Where storage is denied, its calls reject. */
export function inBrowser(database = DATABASE): Backend {
  // Left to itself, localforage moves to localStorage whenever IndexedDB fails to open, and back when it
  // opens again, which would hide the records each time. So the first driver that works is kept for good.
  const drivers = [localforage.INDEXEDDB, localforage.LOCALSTORAGE];
  const used = drivers.find((driver) => driver === tryStorage((storage) => storage.getItem(DRIVER_KEY)));
  const forage = localforage.createInstance({ ...database, driver: used ?? drivers });
  forage.ready().then(
    () => tryStorage((storage) => storage.setItem(DRIVER_KEY, forage.driver())),
    () => undefined,
  );
  return {
    // Text in localStorage that is not JSON comes back as it is, so that it can be set aside.
    getItem: (key) =>
      forage.getItem(key).catch((error: unknown) => {
        if (!(error instanceof SyntaxError)) throw error;
        return localStorage.getItem(`${database.name}/${database.storeName}/${key}`);
      }),
    setItem: (key, value) => forage.setItem(key, value),
    removeItem: (key) => forage.removeItem(key),
    keys: () => forage.keys(),
  };
}

/** One that can be called before it is known which it is. */
export function whenChosen(chosen: Promise<Backend>): Backend {
  return {
    getItem: async (key) => (await chosen).getItem(key),
    setItem: async (key, value) => (await chosen).setItem(key, value),
    removeItem: async (key) => (await chosen).removeItem(key),
    keys: async () => (await chosen).keys(),
  };
}
