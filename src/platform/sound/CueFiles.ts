import { download } from '../files/download';
import type { Cue } from './cues';

export type CueAddresses = () => Promise<Partial<Record<Cue, string>>>;

/** Files fetched at a time. Starting them all at once would stall the first seconds of play. */
const LANES = 3;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

/** Fetches the cues, and decodes them once there is a context to do it with. */
export class CueFiles {
  private readonly undecoded = new Map<Cue, ArrayBuffer>();
  private readonly decoded = new Map<Cue, AudioBuffer>();
  private readonly received = new Set<Cue>();
  private context?: BaseAudioContext;
  private fetching = false;
  private retry?: ReturnType<typeof setTimeout>;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    private readonly addresses: CueAddresses,
    private readonly onDecoded: () => void,
  ) {}

  get(cue: Cue): AudioBuffer | undefined {
    return this.decoded.get(cue);
  }

  provide(cue: Cue, file: ArrayBuffer): void {
    this.received.add(cue);
    if (!this.context) {
      this.undecoded.set(cue, file);
      return;
    }
    // Decoding empties the buffer that it is given, and the caller may still hold this one.
    this.context.decodeAudioData(file.slice(0)).then(
      (sound) => {
        this.decoded.set(cue, sound);
        this.onDecoded();
      },
      () => {
        // Perhaps a network's sign-in page came in place of the file.
        this.received.delete(cue);
        this.retryLater();
      },
    );
  }

  decodeWith(context: BaseAudioContext): void {
    this.context = context;
    for (const [cue, file] of this.undecoded) this.provide(cue, file);
    this.undecoded.clear();
  }

  async fetchMissing(): Promise<void> {
    if (this.fetching) {
      this.retryLater();
      return;
    }
    this.fetching = true;
    const complete = await this.fetchOnce().catch(() => false);
    this.fetching = false;
    if (!complete) this.retryLater();
  }

  private retryLater(): void {
    this.retry ??= setTimeout(() => {
      this.retry = undefined;
      this.retryMs = Math.min(this.retryMs * 2, LONGEST_RETRY_MS);
      void this.fetchMissing();
    }, this.retryMs);
  }

  private async fetchOnce(): Promise<boolean> {
    const addresses = Object.entries(await this.addresses()) as [Cue, string][];
    const lane = async (): Promise<boolean> => {
      let complete = true;
      for (let next; (next = addresses.shift());) {
        const [cue, address] = next;
        try {
          if (!this.received.has(cue))
            this.provide(cue, await download(address, (file) => file.arrayBuffer()));
        } catch {
          complete = false;
        }
      }
      return complete;
    };
    return (await Promise.all(Array.from({ length: LANES }, lane))).every(Boolean);
  }
}
