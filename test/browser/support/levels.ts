import { KITS } from '../../kits';

export const WITH_JOURNEY = Object.values(KITS).filter(({ hasJourney }) => hasJourney);

/** The directions that solve the level in a snapshot, from its start. */
export function solutionOf({ game, level }) {
  const kit = KITS[game];
  return kit.solutionOf(kit.contentFor({ mode: 'journey', parameters: { level: String(level) } }).level);
}

export async function winLevel(player) {
  for (const direction of solutionOf(await player.sees('playing'))) await player.steer(direction);
  return player.sees('results');
}

/** A record of a Journey whose first levels are won, with one, two and three stars in turn. */
export const wonUpTo = (last) =>
  Object.fromEntries(Array.from({ length: last }, (_, index) => [index + 1, { stars: 3 - (index % 3) }]));
