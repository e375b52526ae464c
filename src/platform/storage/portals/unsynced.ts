// Poki copies all of a player's storage to their account, and silently stops for good once that passes 1 MB.
import { inBrowser, type Backend } from '../Backend';
import { Journal, JOURNAL_PREFIX } from '../Journal';
import { tryStorage } from '../webStorage';

/** It passes over names that begin so. Reports differ on which names, so the database, its store and the keys all do. */
const IGNORED = 'poki_ignore_';

const isFile = (key: string): boolean => /^own-(song|photo)/.test(key);

/** A place for the player's song and photos. Those that earlier releases put among the records move there first. */
export function unsyncedFiles(
  records: Backend,
  files = inBrowser({ name: `${IGNORED}pentarcade`, storeName: `${IGNORED}files` }),
): Backend {
  const moveAll = async (): Promise<void> => {
    for (const key of (await records.keys()).filter(isFile)) {
      const file = await records.getItem(key);
      // Poki's copy of a file, from another device, may be no file at all.
      if (file instanceof Blob && !(await files.getItem(IGNORED + key)))
        await files.setItem(IGNORED + key, file);
      await records.removeItem(key);
    }
  };
  const hasMoved = moveAll().then(
    () => true,
    () => false,
  );
  const afterwards =
    <Values extends unknown[], Answer>(call: (...values: Values) => Promise<Answer>) =>
    (...values: Values): Promise<Answer> =>
      hasMoved.then(() => call(...values));
  return {
    getItem: afterwards(
      async (key) => (await files.getItem(IGNORED + key)) ?? ((await hasMoved) ? null : records.getItem(key)),
    ),
    setItem: afterwards((key, file) => files.setItem(IGNORED + key, file)),
    removeItem: afterwards((key) => files.removeItem(IGNORED + key)),
    keys: afterwards(async () => (await files.keys()).map((key) => key.slice(IGNORED.length))),
  };
}

/** On another device, a journal's entry could bring back a game that has been finished since. */
export function unsyncedJournal(storage?: () => Storage): Journal {
  tryStorage((items) => {
    for (const name of Object.keys(items).filter((each) => each.startsWith(JOURNAL_PREFIX))) {
      items.setItem(IGNORED + name, items.getItem(name) ?? '');
      items.removeItem(name);
    }
  }, storage);
  return new Journal(storage, IGNORED + JOURNAL_PREFIX);
}
