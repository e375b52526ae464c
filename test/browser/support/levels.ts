import { KITS } from '../../kits';
import { GAMES } from './games';

export const WITH_JOURNEY = Object.values(KITS).filter(({ hasJourney }) => hasJourney);

/** A game whose levels are not won by directions has a `winLevel` of its own. */
export const isSteered = (game) => !GAMES[game].winLevel;

/** The directions that solve the level in a snapshot, from its start. */
export function solutionOf({ game, level }) {
  const kit = KITS[game];
  return kit.solutionOf(kit.contentFor({ mode: 'journey', parameters: { level: String(level) } }).level);
}

export async function winLevel(player) {
  const now = await player.sees('playing');
  if (isSteered(now.game)) for (const direction of solutionOf(now)) await player.steer(direction);
  else await GAMES[now.game].winLevel(player);
  return player.sees('results');
}

/** A record of a Journey whose first levels are won, with one, two and three stars in turn. */
export const wonUpTo = (last) =>
  Object.fromEntries(Array.from({ length: last }, (_, index) => [index + 1, { stars: 3 - (index % 3) }]));
