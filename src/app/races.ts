// The two ways into the code of races, which loads when it is first wanted.
import type { Session } from '../logic/core/Session';
import type { Side } from '../logic/race/verdict';
import type { RaceScreens } from '../ui/race/RaceScreens';
import { loadOverScreen, withLoadingBar, type LoadedGame } from './loading';
import type { Origin } from './origins/Origin';
import type { Services } from './Services';

const load = ({ playScreens }: Services): Promise<[typeof import('./race'), RaceScreens]> =>
  Promise.all([import(/* webpackChunkName: "race" */ './race'), playScreens.loadRace()]);

/** Throws a Problem for a bad code. */
export async function originOfRace(
  services: Services,
  game: LoadedGame,
  code: string,
  signal: AbortSignal,
): Promise<Origin> {
  const [{ openRace }, screens] = await withLoadingBar(services, signal, 'toMenu', () => load(services));
  return openRace(services, game, screens, code, signal);
}

/** Opens Challenge a friend, over the results. */
export async function offerChallenge(
  services: Services,
  game: LoadedGame,
  session: Session,
  toAnswer: Side | undefined,
  signal: AbortSignal,
): Promise<void> {
  const loaded = await loadOverScreen(services, signal, 'carryOn', () => load(services));
  if (!loaded || services.dialogs.isOpen('challenge')) return;
  const [{ challengeOf }, screens] = loaded;
  screens.showChallenge(challengeOf(game, session, toAnswer));
}
