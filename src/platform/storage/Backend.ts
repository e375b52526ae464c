import localforage from 'localforage';

/** The part of localforage that `Store` uses. */
export interface Backend {
  getItem(key: string): Promise<unknown>;
  setItem(key: string, value: unknown): Promise<unknown>;
  removeItem(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

/** A browser whose IndexedDB never answers must not hold the game up for longer than this. */
const OPEN_LIMIT_MILLISECONDS = 2500;

/** Undefined where the browser denies storage or does not answer. */
export async function openBackend(): Promise<Backend | undefined> {
  try {
    // Portals serve many games from one origin, so the database has a name of its own.
    const backend = localforage.createInstance({ name: 'pentarcade', storeName: 'records' });
    const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, OPEN_LIMIT_MILLISECONDS));
    return await Promise.race([backend.keys().then(() => backend), tooLate]);
  } catch {
    return undefined;
  }
}
