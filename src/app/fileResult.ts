import { TICKS_PER_SECOND } from '../logic/Countdown';
import type { Rankings, Result } from '../logic/Rankings';
import { orderOf, type GameSpec } from '../logic/route';
import type { Save, Session } from '../logic/Session';
import { freshId } from '../platform/freshId';
import { readDaily, type DailyStatus } from '../ui/daily';
import type { Unranked } from '../ui/dialogs/results';
import type { Services } from './Services';

export function whyUnranked(game: GameSpec, save: Save): Unranked | undefined {
  if (save.daily) return 'daily';
  if (!orderOf(game, save.deal.mode)) return 'mode';
  if (save.given) return 'given';
  return save.helped ? 'helped' : undefined;
}

export interface Filed {
  result: Result;
  /** The rankings with this result in them, or why it has no place there. */
  standing: Rankings | Unranked;
  /** For a daily challenge: how the day stands now. */
  daily: DailyStatus | undefined;
}

/** Stores a finished game's result and tells the host, both at once. Resolves to where the result stands. */
export async function fileResult(
  services: Services,
  game: GameSpec,
  { save, rules: { outcome = 'lost', score } }: Session,
  detail: string | undefined,
): Promise<Filed> {
  const { records, calendar, preferences, link } = services;
  const { mode, seed } = save.deal;
  const { ticks, helped } = save;
  const { time: endedAt, offset } = calendar.now();
  const result = { id: freshId(), name: preferences.now.name, outcome, score, ticks, detail, endedAt };
  const unranked = whyUnranked(game, save);
  const order = unranked ? undefined : orderOf(game, mode);
  const daily = save.daily ? { date: save.daily, offset, helped } : undefined;

  const stored = records.finish({ game: game.id, mode, seed, result, order, daily });
  const seconds = ticks / TICKS_PER_SECOND;
  link.tell({ type: 'end', game: game.id, mode, outcome, score, seconds, ranked: !unranked });
  await stored;
  return {
    result,
    standing: order ? await records.rankings(game.id, mode, order) : (unranked ?? 'mode'),
    daily: daily && (await readDaily(services)),
  };
}
