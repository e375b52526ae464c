import { asEnvelope, isNewer, type Envelope } from './Envelope';
import { tryStorage } from './webStorage';

export const JOURNAL_PREFIX = 'pentarcade-journal/';

/**
 * A synchronous copy of writes that are still on their way to IndexedDB, which drops them when a tab closes.
 * It is only a safety net, so its own failures (denied, full) are ignored. All tabs share it.
 */
export class Journal {
  constructor(
    private readonly storage?: () => Storage,
    private readonly prefix = JOURNAL_PREFIX,
  ) {}

  add(key: string, entry: Envelope): void {
    tryStorage((storage) => storage.setItem(this.prefix + key, JSON.stringify(entry)), this.storage);
  }

  /** A newer version's entry is left for that version. */
  get(key: string): Envelope | undefined {
    const entry = tryStorage(
      (storage): unknown => JSON.parse(storage.getItem(this.prefix + key) ?? 'null'),
      this.storage,
    );
    return !entry || isNewer(entry) ? undefined : asEnvelope(entry);
  }

  /** Drops the entry that a write made at this time supersedes. A later entry is still needed. */
  settle(key: string, writtenAt: number): void {
    if ((this.get(key)?.writtenAt ?? Infinity) <= writtenAt)
      tryStorage((storage) => storage.removeItem(this.prefix + key), this.storage);
  }

  keys(): string[] {
    const names = tryStorage((storage) => Object.keys(storage), this.storage) ?? [];
    return names.filter((name) => name.startsWith(this.prefix)).map((name) => name.slice(this.prefix.length));
  }
}
