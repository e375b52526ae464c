const PREFIX = 'pentarcade-journal/';

/**
 * A synchronous copy of writes that are still on their way to IndexedDB, which drops them when a tab closes.
 * It is only a safety net, so its own failures (denied, full) are ignored.
 */
export class Journal {
  constructor(private readonly storage: () => Storage = () => localStorage) {}

  add(key: string, record: unknown): void {
    this.attempt((storage) => storage.setItem(PREFIX + key, JSON.stringify(record)));
  }

  remove(key: string): void {
    this.attempt((storage) => storage.removeItem(PREFIX + key));
  }

  entries(): [string, unknown][] {
    const names = this.attempt((storage) => Object.keys(storage)) ?? [];
    return names
      .filter((name) => name.startsWith(PREFIX))
      .map((name): [string, unknown] => [
        name.slice(PREFIX.length),
        this.attempt((storage): unknown => JSON.parse(storage.getItem(name) ?? '')),
      ])
      .filter(([, record]) => record !== undefined);
  }

  private attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
