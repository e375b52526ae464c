import { DRIVER_KEY, inBrowser, type Backend } from '../Backend';
import { tryStorage } from '../webStorage';

/** The browser's storage, for where a host's should be the only one: merely looking in it makes no database. */
export function inBrowserIfUsed(): Backend {
  let opened: Backend | undefined;
  const open = (): Backend => (opened ??= inBrowser());
  const ifUsed = (): Backend | undefined =>
    tryStorage((storage) => storage.getItem(DRIVER_KEY)) === null ? opened : open();
  return {
    getItem: async (key) => (await ifUsed()?.getItem(key)) ?? null,
    setItem: (key, value) => open().setItem(key, value),
    removeItem: async (key) => ifUsed()?.removeItem(key),
    keys: async () => (await ifUsed()?.keys()) ?? [],
  };
}
