// The dialogs that hold a play.
import type { Save } from '../logic/Session';
import { ask } from '../ui/dialogs/ask';
import { showPause } from '../ui/dialogs/pause';
import { wordsOf } from '../ui/GameInfo';
import type { Services } from './Services';
import type { Visit } from './Visit';

export function openPause(services: Services, visit: Visit, { deal, daily }: Save): void {
  showPause(services, {
    game: visit.game,
    mode: deal.mode,
    // A daily challenge has only the one deal.
    newGame: daily ? undefined : (chosen) => visit.newGame(chosen),
    quit: () => visit.quit(),
  });
}

/** The first attempt counts, so its clock does not start unannounced. */
export function introduceDaily(services: Services, { game }: Visit): void {
  void ask(services, (text) => {
    const { title, tagline } = wordsOf(game, text, services.preferences.now);
    return { title, message: `${tagline} ${text.daily.about}`, yes: text.play };
  });
}
