import type { GameSpec } from '../logic/catalogue/GameSpec';
import { slots } from '../logic/records/slots';
import type { HomeServices } from './Services';

/** Whether the route is a challenge's that has its result. A save of it can then only be a leftover, and goes. */
export async function isFinishedChallenge(
  { records }: HomeServices,
  game: GameSpec,
  date: string,
): Promise<boolean> {
  const slot = slots.dailySave({ date, game });
  // First, because it waits for a result that is still being filed.
  const leftover = await records.loadSave(slot);
  if (!(await records.daily.results(date))[game.id]) return false;
  if (leftover) void records.discardSave(slot);
  return true;
}
