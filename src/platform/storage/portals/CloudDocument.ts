import * as v from 'valibot';
import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { VersionSchema } from '../../../logic/records/migrations';
import { pack, unpack } from '../../../logic/records/portals/packing';
import { parseStored } from '../../../logic/records/portals/parseStored';
import { nextTask } from '../../time/nextTask';
import type { Backend } from '../Backend';
import { trimStored } from './trimStored';

/** Of the document's layout. Each record in it has a version of its own. */
const VERSION = 1;

const HeadSchema = v.looseObject({ version: VersionSchema });
const DocumentSchema = v.object({ version: v.literal(VERSION), records: v.record(v.string(), v.unknown()) });

/** As the text is sent: inside JSON. */
const bytesOf = (text: string): number => new TextEncoder().encode(JSON.stringify(text)).length;

/**
 * The cloud's text, as a backend. Its records are packed one by one, so that a write packs only those that have
 * changed, damage to one costs no other, and one that this release cannot read travels on as it is.
 */
export class CloudDocument implements Backend {
  /** A newer one must not be written. A damaged one is kept whole, inside the next. */
  readonly fault: 'newer' | 'damaged' | undefined;
  private readonly records = new Map<string, unknown>();

  constructor(content: unknown) {
    if (content === undefined || content === null) return;
    const document = typeof content === 'string' ? parseStored(content) : undefined;
    if (v.is(DocumentSchema, document)) this.records = new Map(Object.entries(document.records));
    else if (v.is(HeadSchema, document) && document.version > VERSION) this.fault = 'newer';
    else {
      this.fault = 'damaged';
      this.records.set(`damaged/document/${Date.now()}`, pack(content));
    }
  }

  /** The same records always give the same text. */
  get text(): string {
    const sorted = [...this.records].sort(([a], [b]) => (a < b ? -1 : 1));
    return JSON.stringify({ version: VERSION, records: Object.fromEntries(sorted) });
  }

  /** Equal for as long as the record is. */
  fingerprintOf(key: string): string {
    return JSON.stringify(this.records.get(key) ?? null);
  }

  getItem(key: string): Promise<unknown> {
    return Promise.resolve(unpack(this.records.get(key)));
  }

  setItem(key: string, record: unknown): Promise<unknown> {
    return Promise.resolve(this.records.set(key, pack(record)));
  }

  removeItem(key: string): Promise<void> {
    return Promise.resolve(void this.records.delete(key));
  }

  keys(): Promise<string[]> {
    return Promise.resolve([...this.records.keys()]);
  }

  /** Trims records until the text has at most so many bytes. False if it never does. */
  async fitInto(limit: number, games: readonly GameSpec[]): Promise<boolean> {
    const { records } = this;
    let bytes = bytesOf(this.text);
    if (bytes <= limit) return true;
    const unpacked = new Map([...records].map(([key, record]) => [key, unpack(record)]));
    for (const [key, left] of trimStored(unpacked, games)) {
      bytes -= bytesOf(this.fingerprintOf(key));
      if (left) records.set(key, pack(left));
      else records.delete(key);
      bytes += bytesOf(this.fingerprintOf(key));
      if (bytes <= limit) return true;
      await nextTask();
    }
    return false;
  }
}
