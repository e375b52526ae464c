import type { Save } from '../../core/Save';
import type { RecordShape, Slot } from '../Slot';
import { slots } from '../slots';

export const isSaveKey = (key: string): boolean =>
  [slots.save, slots.levelSave, slots.raceSave, slots.dailySave].some(({ prefix }) => key.startsWith(prefix));

/** Whether the rankings or the daily log, as `read` gives them, show that this game has been finished. */
export async function hasResult(
  { unfinished }: Slot,
  save: Save,
  read: (shape: RecordShape) => Promise<unknown>,
): Promise<boolean> {
  if (!unfinished) return false;
  const { slot, name } = unfinished.resultOf(save);
  const data = await read(slot);
  return data !== undefined && slot.results?.(data).includes(name) === true;
}
