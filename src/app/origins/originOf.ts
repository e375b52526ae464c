import { namesDeal, type GameRequest } from '../../logic/catalogue/route';
import type { Save } from '../../logic/core/Save';
import { unlessAborted } from '../../logic/helpers/signals';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';
import { Daily } from './Daily';
import { FreePlay } from './FreePlay';
import { Link } from './Link';
import type { Origin } from './Origin';

export async function originOfRoute(
  services: Services,
  game: LoadedGame,
  request: GameRequest,
  signal: AbortSignal,
): Promise<Origin> {
  if (request.daily === undefined)
    return namesDeal(game, request)
      ? new Link(services, game, request)
      : new FreePlay(services, game, request);

  const { records, router } = services;
  const daily = new Daily(services, game, request.daily);
  const reading = Promise.all([records.loadSave(daily.saveSlot), records.dailyResults(request.daily)]);
  const [unfinished, results] = await unlessAborted(reading, signal);
  if (unfinished || !results[game.id]) return daily;
  // Only the first attempt counts. A later one is a link to the same deal.
  const deal = daily.chooseDeal();
  router.rewrite({ game, ...deal });
  return new Link(services, game, deal);
}

/** A game goes on for the reason that it was dealt, whichever route has resumed it. */
export function originOfSave(services: Services, game: LoadedGame, { origin, deal }: Save): Origin {
  switch (origin.kind) {
    case 'free':
      return new FreePlay(services, game, deal);
    case 'link':
      return new Link(services, game, deal);
    case 'daily':
      return new Daily(services, game, origin.date);
  }
}
