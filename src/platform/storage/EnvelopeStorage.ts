import * as v from 'valibot';
import { FORMAT_VERSION, migrate } from '../../logic/records/migrations';
import type { RecordShape } from '../../logic/records/Slot';
import type { Backend } from './Backend';
import { asEnvelope, isNewer } from './Envelope';
import { salvage } from './salvage';

export type StorageFault = 'unavailable' | 'full' | 'damaged' | 'newer';

interface Found<Data> {
  /** Undefined where there is no record, or none that can be used. */
  data?: Data | undefined;
  writtenAt?: number | undefined;
  /** Why whatever is stored must stay as it is. */
  untouchable?: 'unread' | 'newer';
}

/** The records as they lie in the browser's storage. A failure is reported, never thrown. */
export class EnvelopeStorage {
  private lastStamp = 0;

  constructor(
    private readonly backend: Backend,
    private readonly report: (fault: StorageFault) => void,
  ) {}

  /** The time, but never the same twice. */
  stamp(): number {
    return (this.lastStamp = Math.max(Date.now(), this.lastStamp + 1));
  }

  /** A record that does not fit its shape is set aside, and its sound entries take its place. */
  async get<Data>(shape: RecordShape<Data>): Promise<Found<Data>> {
    const { key, schema } = shape;
    const answer = await this.attempt((backend) => backend.getItem(key));
    if (!answer) return { untouchable: 'unread' };
    const record = answer.value;
    if (record === null || record === undefined) return {};
    if (isNewer(record)) {
      this.report('newer');
      return { untouchable: 'newer' };
    }
    const envelope = asEnvelope(record);
    const content = envelope && migrate(envelope.version, key, envelope.data);
    const parsed = envelope && v.safeParse(schema, content);
    if (parsed?.success) return { data: parsed.output, writtenAt: envelope?.writtenAt };

    this.report('damaged');
    const data = parsed && salvage(shape, content, parsed.issues);
    const stamp = this.stamp();
    const copied = await this.attempt((backend) => backend.setItem(`damaged/${key}/${stamp}`, record));
    return copied && (await this.put(key, data, stamp)) ? { data } : { data, untouchable: 'unread' };
  }

  /** Undefined removes. Resolves to whether the browser's storage took it. */
  async put(key: string, data: unknown, writtenAt: number): Promise<boolean> {
    const answer = await this.attempt<unknown>((backend) =>
      data === undefined
        ? backend.removeItem(key)
        : backend.setItem(key, { version: FORMAT_VERSION, writtenAt, data }),
    );
    return answer !== undefined;
  }

  async keys(): Promise<string[]> {
    return (await this.attempt((backend) => backend.keys()))?.value ?? [];
  }

  private async attempt<Value>(
    call: (backend: Backend) => Promise<Value>,
  ): Promise<{ value: Value } | undefined> {
    try {
      return { value: await call(this.backend) };
    } catch (error) {
      this.report((error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'unavailable');
      return undefined;
    }
  }
}
