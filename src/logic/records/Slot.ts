import type { Save } from '../core/Save';
import type { Schema } from '../core/schemas';

/** Where a record is kept, in storage and in a backup, and what it must look like. */
export interface RecordShape<Data = unknown> {
  key: string;
  schema: Schema<Data>;
  /** How many levels down its independent entries lie. A damaged one then costs none of the others. */
  entryDepth?: number;
}

/** Data by key. */
export type RecordSet = Record<string, unknown>;

/** A record that is the player's, and so belongs in a backup. */
export interface Slot<Data = unknown> extends RecordShape<Data> {
  /**
   * Joins what an import or a finished game brings (`theirs`) to what is here.
   * Either can be repeated, so merging twice must equal merging once: take the best or the union, and never add up.
   */
  merge(mine: Data | undefined, theirs: Data): Data;
  /** Names each result in it, so that an import can say how many were new. */
  results?(data: Data): string[];
  /** For an unfinished game: whose it is, and the result that would mean it has been finished since. */
  unfinished?: { game: string; resultOf(save: Save): { slot: Slot; name: string } };
}
