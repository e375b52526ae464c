import * as v from 'valibot';
import { Listeners } from '../../logic/Listeners';
import type { Backend } from './Backend';
import type { Journal } from './Journal';

export const FORMAT_VERSION = 1;
const Envelope = v.object({ version: v.number(), data: v.unknown() });

export type StorageFault = 'unavailable' | 'full' | 'damaged' | 'newer';
export interface StorageNotice {
  fault: StorageFault;
  key: string;
}

type Schema<Data> = v.GenericSchema<unknown, Data>;

/** Versioned records that survive whatever the browser's storage does: no call here ever rejects. */
export class Store {
  /** Told once for each kind of fault. */
  readonly onFault = new Listeners<StorageNotice>();
  private readonly reported = new Set<StorageFault>();
  /** Records that could not be stored, which last until the page closes. Null marks a removed one. */
  private readonly memory = new Map<string, unknown>();
  /** Keys whose stored record must stay as it is. */
  private readonly untouchable = new Set<string>();
  private backend: Backend | undefined;
  private queue: Promise<unknown>;

  constructor(
    opening: Promise<Backend | undefined>,
    private readonly journal?: Journal,
  ) {
    const unfinished = journal?.entries() ?? [];
    this.queue = opening.then(async (backend) => {
      this.backend = backend;
      if (!backend) this.report('unavailable', '');
      for (const [key, record] of unfinished) if (await this.put(key, record)) journal?.remove(key);
    });
  }

  read<Data>(key: string, schema: Schema<Data>): Promise<Data | undefined> {
    return this.inTurn(() => this.get(key, schema));
  }

  /** Replaces a record that has been read before. An `urgent` write survives the tab closing at once. */
  async write(key: string, data: unknown, urgent = false): Promise<void> {
    const record = wrap(data);
    const journalled = urgent && !this.untouchable.has(key);
    if (journalled) this.journal?.add(key, record);
    await this.inTurn(async () => {
      if (await this.put(key, record)) this.journal?.remove(key);
    });
  }

  /** Reads and writes as one step, which another tab cannot interrupt. */
  update<Data>(key: string, schema: Schema<Data>, change: (old: Data | undefined) => Data): Promise<Data> {
    return this.inTurn(async () => {
      const data = change(await this.get(key, schema));
      await this.put(key, wrap(data));
      return data;
    });
  }

  remove(key: string): Promise<void> {
    return this.inTurn(async () => {
      await this.put(key, null);
      this.journal?.remove(key);
    });
  }

  keys(prefix: string): Promise<string[]> {
    return this.inTurn(async () => {
      const stored = (await this.backend?.keys().catch(() => undefined)) ?? [];
      const all = new Set([...stored, ...this.memory.keys()]);
      return [...all].filter((key) => key.startsWith(prefix) && this.memory.get(key) !== null);
    });
  }

  /** Whether the record's last write reached the browser's storage. */
  isStored(key: string): boolean {
    return !this.memory.has(key);
  }

  /** For a record that passed `read` but turned out to be unusable. */
  setAside(key: string): Promise<void> {
    return this.inTurn(async () => this.moveAside(key, await this.fetch(key)));
  }

  private async get<Data>(key: string, schema: Schema<Data>): Promise<Data | undefined> {
    const record = await this.fetch(key);
    if (record === null || record === undefined) return undefined;
    const envelope = v.is(Envelope, record) ? record : undefined;
    if (envelope && envelope.version > FORMAT_VERSION) {
      this.leaveAlone(key, 'newer');
      return undefined;
    }
    const parsed = envelope && v.safeParse(schema, envelope.data);
    if (parsed?.success) return parsed.output;
    await this.moveAside(key, record);
    return undefined;
  }

  private async fetch(key: string): Promise<unknown> {
    if (this.memory.has(key)) return this.memory.get(key);
    try {
      return await this.backend?.getItem(key);
    } catch (error) {
      this.leaveAlone(key, error instanceof SyntaxError ? 'damaged' : 'unavailable');
      return undefined;
    }
  }

  /** Null removes. Resolves to whether the browser's storage took it. */
  private async put(key: string, record: unknown): Promise<boolean> {
    this.memory.set(key, record);
    if (!this.backend || this.untouchable.has(key)) return false;
    try {
      await (record === null ? this.backend.removeItem(key) : this.backend.setItem(key, record));
      this.memory.delete(key);
      return true;
    } catch (error) {
      this.report((error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'unavailable', key);
      return false;
    }
  }

  private async moveAside(key: string, record: unknown): Promise<void> {
    this.report('damaged', key);
    if (!(await this.put(`damaged/${key}/${Date.now()}`, record))) this.untouchable.add(key);
    await this.put(key, null);
  }

  private leaveAlone(key: string, fault: StorageFault): void {
    this.untouchable.add(key);
    this.report(fault, key);
  }

  private report(fault: StorageFault, key: string): void {
    if (this.reported.has(fault)) return;
    this.reported.add(fault);
    this.onFault.tell({ fault, key });
  }

  private inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(() => underLock(task));
    this.queue = result.catch(() => undefined);
    return result;
  }
}

/** Plain JSON only, because localStorage would mangle anything else. */
function wrap(data: unknown): unknown {
  return { version: FORMAT_VERSION, data: JSON.parse(JSON.stringify(data)) as unknown };
}

async function underLock<Value>(task: () => Promise<Value>): Promise<Value> {
  let started: Promise<Value> | undefined;
  try {
    // A frozen tab can hold the lock for ever, so the wait has a limit.
    await navigator.locks.request(
      'pentarcade',
      { signal: AbortSignal.timeout(2000) },
      () => (started = task()),
    );
  } catch {
    // Plain HTTP has no locks, and a sandboxed frame has them but refuses every request.
  }
  return started ?? task();
}
