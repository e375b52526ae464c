import { BESTS, RUNS } from '../../../logic/records/summaries';
import type { Preferences } from '../Preferences';
import type { Records } from '../Records';

export interface PlayerData {
  records: Records;
  preferences: Preferences;
}

export async function forgetSummaries({ store }: Records): Promise<void> {
  for (const { key } of [RUNS, BESTS]) await store.remove(key);
}

/** After records have come from elsewhere: what was worked out from the old ones goes, and the screens read again. */
export async function afterMerge({ records, preferences }: PlayerData): Promise<void> {
  await forgetSummaries(records);
  await preferences.load();
  records.hasArrivals = true;
  records.onArrival.tell();
}
