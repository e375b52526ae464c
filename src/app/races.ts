// The two ways into the code of races, which loads when it is first wanted.
import type { Session } from '../logic/core/Session';
import type { RaceScreens } from '../ui/race/RaceScreens';
import { GaveUp, withLoadingBar, type LoadedGame } from './loading';
import type { Origin } from './origins/Origin';
import type { Services } from './Services';

function load(
  services: Services,
  signal: AbortSignal,
  giveUpLabel: 'toMenu' | 'carryOn',
): Promise<[typeof import('./race'), RaceScreens]> {
  return withLoadingBar(services, signal, giveUpLabel, () =>
    Promise.all([import(/* webpackChunkName: "race" */ './race'), services.screens.loadRace()]),
  );
}

/** Throws a Problem for a bad code. */
export async function originOfRace(
  services: Services,
  game: LoadedGame,
  code: string,
  signal: AbortSignal,
): Promise<Origin> {
  const [{ openRace }, screens] = await load(services, signal, 'toMenu');
  return openRace(services, game, screens, code, signal);
}

/** Opens Challenge a friend, over the results. */
export async function offerChallenge(
  services: Services,
  game: LoadedGame,
  session: Session,
  signal: AbortSignal,
): Promise<void> {
  try {
    const [{ challengeOf }, screens] = await load(services, signal, 'carryOn');
    services.loading.hide();
    if (!services.dialogs.isOpen('challenge')) screens.showChallenge(challengeOf(game, session));
  } catch (error) {
    if (!signal.aborted && !(error instanceof GaveUp)) throw error;
  }
}
