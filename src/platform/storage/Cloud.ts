import type { Listeners } from '../../logic/helpers/Listeners';

/** One account's copy, as it has just been read. So nothing can be written without a reading. */
interface CloudFile {
  owner: string;
  /** What was last written, if anything. */
  content: unknown;
  /** Rejects if the player has changed since. */
  write(text: string): Promise<void>;
}

/** A host's copy of the player's progress, as one text. Any call may reject or never answer. */
export interface Cloud {
  /** The most that the text may take, written as JSON. */
  readonly bytes: number;
  /** The text is now another account's. */
  readonly onPlayerChange: Listeners;
  open(): Promise<CloudFile>;
}
