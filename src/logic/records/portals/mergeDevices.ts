// Two devices' records are merged again and again, unlike a backup's, and one side may have been trimmed.
import { compareKeys } from '../../helpers/compareKeys';
import type { DailyLog, DailyResult } from '../dailyLog';
import type { Kept } from '../replays';
import { withChange, type Settings } from '../settings';
import type { Slot } from '../Slot';
import { slots } from '../slots';

/** Neither device sees its streak or the day's stars fall. Then a result that has its details, and the earlier. */
const precedence = ({ late, stars = -1, endedAt, ticks, score }: DailyResult): number[] => [
  Number(late ?? false),
  -stars,
  Number(ticks + score === 0),
  endedAt || Number.MAX_SAFE_INTEGER,
];

function mergeLogs(mine: DailyLog, theirs: DailyLog): DailyLog {
  const merged = { ...mine };
  for (const [date, day] of Object.entries(theirs))
    for (const [game, result] of Object.entries(day)) {
      const rival = mine[date]?.[game];
      if (!rival || compareKeys(precedence(result), precedence(rival)) < 0)
        merged[date] = { ...merged[date], [game]: result };
    }
  return merged;
}

/** The slot's own merge, but for where that would undo a change or never settle. Not for unfinished games. */
export function mergeDevices(slot: Slot, mine: unknown, theirs: unknown, isFirstSync: boolean): unknown {
  const { key } = slot;
  if (mine === undefined) return slot.merge(mine, theirs);
  if (key.startsWith(slots.dailyLog.prefix)) return mergeLogs(mine as DailyLog, theirs as DailyLog);
  if (key.startsWith(slots.replays.prefix)) {
    // A replay that there was no room for there stays whole here.
    const here = new Set((mine as Kept[]).map(({ id }) => id));
    const news = (theirs as Kept[]).filter(({ id }) => !here.has(id));
    return slot.merge(mine, news);
  }
  // A switch put back to its default, or a note taken off its list, must stay so.
  if (!isFirstSync && key === slots.settings({}).key) return withChange(theirs as Settings, mine as Settings);
  if (!isFirstSync && key.startsWith(slots.notes.prefix)) return mine;
  return slot.merge(mine, theirs);
}
