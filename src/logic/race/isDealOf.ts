import type { GameSpec } from '../catalogue/GameSpec';
import { SEED_LIMIT } from '../catalogue/route';
import type { Deal } from '../core/Deal';
import { DAILY, dailyDeal, isDailyDeal } from '../daily/day';
import { isSame } from '../helpers/isSame';
import { JOURNEY, levelOf } from '../journey/levels';
import { firstCharacters } from '../records/names';

/** What a route would have checked. A game checks the values of its own parameters as it deals. */
export function isDealOf(game: GameSpec, deal: Deal): boolean {
  const { mode, seed, parameters } = deal;
  const isKnown = (name: string): boolean =>
    Object.hasOwn(game.parameters, name) || (mode === JOURNEY && name === 'level');
  if (!Object.keys(parameters).every(isKnown) || firstCharacters(seed, SEED_LIMIT) !== seed) return false;
  if (mode === DAILY) return isDailyDeal(deal) && isSame(deal, dailyDeal(seed));
  if (mode === JOURNEY) return game.hasJourney === true && levelOf(deal) !== undefined;
  return game.modes.some(({ id }) => id === mode);
}
