import { BESTS, RUNS } from '../../../logic/records/summaries';
import type { Preferences } from '../Preferences';
import type { Records } from '../Records';

export interface Keepers {
  records: Records;
  preferences: Preferences;
}

/** After records have come from elsewhere: what was worked out from the old ones goes, and the screens read again. */
export async function takeIn({ records, preferences }: Keepers): Promise<void> {
  const { store } = records;
  for (const summary of [RUNS, BESTS]) await store.remove(summary.key);
  await preferences.load();
  records.onArrival.tell();
}
