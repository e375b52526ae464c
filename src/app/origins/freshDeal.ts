import type { Deal } from '../../logic/core/Deal';
import { freshId } from '../../platform/page/freshId';
import type { LoadedGame } from '../loading';

/** A given seed deals the same game to everyone. Without one, the game may suit its parameters to this player. */
export async function freshDeal(game: LoadedGame, wanted: Omit<Deal, 'seed'>, seed?: string): Promise<Deal> {
  const deal = { ...wanted, seed: seed ?? freshId() };
  if (seed !== undefined || !game.chooseParameters) return deal;
  return { ...deal, parameters: await game.chooseParameters(deal) };
}
