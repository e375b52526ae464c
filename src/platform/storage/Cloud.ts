import type { Listeners } from '../../logic/helpers/Listeners';

/** A host's copy of the player's progress, as one text. Either call may reject or never answer. */
export interface Cloud {
  /** The text is now another account's. */
  readonly onPlayerChange: Listeners;
  read(): Promise<unknown>;
  write(text: string): Promise<void>;
}
