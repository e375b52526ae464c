import type { GameSpec } from '../../logic/catalogue/GameSpec';
import { namesDeal, type GameRequest } from '../../logic/catalogue/route';
import type { Save } from '../../logic/core/Save';
import { DAILY } from '../../logic/daily/day';
import { JOURNEY } from '../../logic/journey/levels';
import { slots } from '../../logic/records/slots';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';
import { Daily } from './Daily';
import { FreePlay } from './FreePlay';
import { Level } from './Level';
import { Link } from './Link';
import type { Arrival, Origin } from './Origin';

/** The mode whose world the route needs. A challenge that release 1 began has one of the ordinary modes. */
export async function modeOfRoute(
  { records }: Services,
  game: GameSpec,
  { mode, daily: date }: GameRequest,
): Promise<string | undefined> {
  if (date === undefined) return mode;
  return (await records.loadSave(slots.dailySave({ date, game })))?.deal.mode ?? DAILY;
}

export function originOfRoute(
  services: Services,
  game: LoadedGame,
  request: GameRequest,
  arrival: Arrival,
): Origin {
  if (request.daily !== undefined) return Daily.on(services, game, request.daily);
  if (request.mode === JOURNEY)
    return new Level(services, game, Number(request.parameters.level), request.seed);
  return namesDeal(game, request)
    ? new Link(services, game, request)
    : new FreePlay(services, game, request, arrival);
}

/** A game goes on for the reason that it was dealt, whichever route has resumed it. */
export function originOfSave(services: Services, game: LoadedGame, { origin, deal }: Save): Origin {
  switch (origin.kind) {
    case 'free':
      return new FreePlay(services, game, deal);
    // A race's own slot is reached only by its code, which brings its origin.
    case 'race':
    case 'link':
      return new Link(services, game, deal);
    case 'level':
      return new Level(services, game, Number(deal.parameters.level), origin.seed);
    case 'daily':
      return new Daily(services, game, origin);
  }
}
