import * as v from 'valibot';
import { isOlderSave } from '../../logic/core/Save';
import { FORMAT_VERSION, migrate } from '../../logic/records/migrations';
import type { RecordShape, Slot } from '../../logic/records/Slot';
import { Listeners } from '../../logic/helpers/Listeners';
import type { Backend } from './Backend';
import type { Journal } from './Journal';
import { EnvelopeStorage, type StorageFault } from './EnvelopeStorage';
import { underLock } from './underLock';

/** From a record's data to its next. Undefined stands for no record. */
type Change = (old: unknown) => unknown;

/** Versioned records that survive whatever the browser's storage does: its failures never reject a call. */
export class Store {
  /** Told once for each kind of fault. */
  readonly onFault = new Listeners<StorageFault>();
  /** Told the key, as each change is asked for. */
  readonly onWrite = new Listeners<string>();
  /** The keys whose writes a closed tab had left in the journal. */
  readonly replayed: readonly string[];
  private readonly reported = new Set<StorageFault>();
  /**
   * What could not be stored, which lasts until the page closes. These are changes rather than copies, so
   * that when storage works again they apply to what it then holds, such as another tab's results.
   */
  private readonly unsaved = new Map<string, { changes: Change[]; replaces?: true }>();
  /** Keys that may hold a record which the player was not shown, and so has not agreed to replace. */
  private readonly unseen = new Set<string>();
  private storage: EnvelopeStorage;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    backend: Backend,
    private readonly journal?: Journal,
  ) {
    this.storage = new EnvelopeStorage(backend, (fault) => this.report(fault));
    this.replayed = this.replayJournal('');
  }

  /** Finishes the writes that other tabs have left under a prefix, and returns their keys. */
  replayJournal(prefix: string): string[] {
    const keys = this.journal?.keys().filter((key) => key.startsWith(prefix)) ?? [];
    for (const key of keys) void this.inTurn(() => this.replay(key));
    return keys;
  }

  read<Data>(shape: RecordShape<Data>): Promise<Data | undefined> {
    const { key } = shape;
    return this.inTurn(async () => {
      const { data, untouchable } = await this.storage.get(shape);
      if (untouchable === 'unread') this.unseen.add(key);
      else if (!this.unsaved.has(key)) this.unseen.delete(key);
      return this.withUnsaved(key, data) as Data | undefined;
    });
  }

  /** Replaces a record, unless both are saves and the stored one is the later. An `urgent` write survives the tab closing at once. */
  write(key: string, data: unknown, urgent = false): Promise<void> {
    const writtenAt = this.beginWrite(key);
    const copy = plain(data);
    if (urgent && !this.unseen.has(key) && !isOlderSave(copy, this.journal?.get(key)?.data))
      this.journal?.add(key, { version: FORMAT_VERSION, writtenAt, data: copy });
    return this.inTurn(() => this.replace(key, copy, writtenAt));
  }

  /** Reads and writes as one step, which another tab cannot interrupt. `change` must bear repeating. */
  update<Data>(shape: RecordShape<Data>, change: (old: Data | undefined) => Data): Promise<Data> {
    const { key } = shape;
    const writtenAt = this.beginWrite(key);
    return this.inTurn(async () => {
      const found = await this.storage.get(shape);
      const data = plain(change(this.withUnsaved(key, found.data) as Data | undefined)) as Data;
      const changes = [...(this.unsaved.get(key)?.changes ?? []), change as Change];
      // An unsaved `write` ignores what is stored, so building on it is no safer than the write itself.
      const blind = this.unseen.has(key) && this.unsaved.get(key)?.replaces && found.data !== undefined;
      if (found.untouchable || blind || !(await this.put(key, data, writtenAt)))
        this.unsaved.set(key, { ...this.unsaved.get(key), changes });
      return data;
    });
  }

  merge<Data>(slot: Slot<Data>, theirs: Data): Promise<Data> {
    return this.update(slot, (mine) => slot.merge(mine, theirs));
  }

  remove(key: string): Promise<void> {
    const writtenAt = this.beginWrite(key);
    // At once: a removal leaves no record that could tell a replay that it is out of date.
    this.journal?.settle(key, writtenAt);
    return this.inTurn(() => this.replace(key, undefined, writtenAt));
  }

  /** For a record that passed `read` but turned out to be unusable. */
  setAside(key: string): Promise<void> {
    this.journal?.settle(key, Infinity);
    return this.inTurn(async () => {
      this.unsaved.delete(key);
      if ((await this.storage.get({ key, schema: v.never() })).untouchable !== 'unread') return;
      this.unseen.add(key);
      this.hold(key, undefined);
    });
  }

  keys(prefix: string): Promise<string[]> {
    return this.inTurn(async () => {
      const all = new Set([...(await this.storage.keys()), ...this.unsaved.keys()]);
      const isRemoved = (key: string): boolean =>
        this.unsaved.has(key) && this.withUnsaved(key, undefined) === undefined;
      return [...all].filter((key) => key.startsWith(prefix) && !isRemoved(key));
    });
  }

  /** Whether the browser's storage is known to hold the record as this page sees it. */
  isStored(key: string): boolean {
    return !this.unsaved.has(key) && !this.unseen.has(key);
  }

  /** Whether the last reading failed and nothing has been written since, so that anything may be there. */
  isUnknown(key: string): boolean {
    return this.unseen.has(key) && !this.unsaved.has(key);
  }

  /** Goes on in another backend, once `carry` has filled it. No other call comes between the two. */
  moveTo(backend: Backend, carry: () => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      await carry();
      this.storage = new EnvelopeStorage(backend, (fault) => this.report(fault));
    });
  }

  report(fault: StorageFault): void {
    if (this.reported.has(fault)) return;
    this.reported.add(fault);
    this.onFault.tell(fault);
  }

  /** Finishes the write of a tab that closed, unless a later one has overtaken it. */
  private async replay(key: string): Promise<void> {
    const entry = this.journal?.get(key);
    if (!entry) return;
    const {
      writtenAt = -1,
      untouchable,
      data: stored,
    } = await this.storage.get({ key, schema: v.unknown() });
    const data = migrate(entry.version, key, entry.data);
    const isOvertaken = writtenAt >= entry.writtenAt || isOlderSave(data, stored);
    if (untouchable === 'newer' || isOvertaken || data === undefined)
      this.journal?.settle(key, entry.writtenAt);
    else if (untouchable || !(await this.put(key, data, entry.writtenAt))) this.hold(key, data);
  }

  /** Looks first, because a newer version in another tab may have written here since the last read. */
  private async replace(key: string, data: unknown, writtenAt: number): Promise<void> {
    const found = await this.storage.get({ key, schema: v.unknown() });
    const blind = this.unseen.has(key) && found.data !== undefined;
    if (!blind && isOlderSave(data, found.data)) this.journal?.settle(key, writtenAt);
    else if (found.untouchable || blind || !(await this.put(key, data, writtenAt))) this.hold(key, data);
  }

  private async put(key: string, data: unknown, writtenAt: number): Promise<boolean> {
    if (!(await this.storage.put(key, data, writtenAt))) return false;
    this.unsaved.delete(key);
    this.unseen.delete(key);
    this.journal?.settle(key, writtenAt);
    return true;
  }

  private hold(key: string, data: unknown): void {
    this.unsaved.set(key, { changes: [() => data], replaces: true });
  }

  private withUnsaved(key: string, stored: unknown): unknown {
    const changes = this.unsaved.get(key)?.changes;
    return changes ? plain(changes.reduce((data, change) => change(data), stored)) : stored;
  }

  private beginWrite(key: string): number {
    this.onWrite.tell(key);
    return this.storage.stamp();
  }

  private inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(() => underLock(task));
    this.queue = result.catch(() => undefined);
    return result;
  }
}

/** A copy in plain JSON, because localStorage would mangle anything else. */
function plain(data: unknown): unknown {
  return data === undefined ? undefined : JSON.parse(JSON.stringify(data));
}
