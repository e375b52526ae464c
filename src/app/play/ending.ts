import { unlessAborted } from '../../logic/helpers/signals';
import { MOST_STARS } from '../../logic/journey/stars';
import type { ResultsModel } from '../../ui/dialogs/Results';
import { watch } from '../replays';
import type { Services } from '../Services';
import { showFinale } from './finale';
import type { Play } from './Play';
import { resultsOf, type Filed } from './results';

function showResults({ dialogs, notices, playScreens }: Services, play: Play, results: ResultsModel): void {
  if (dialogs.isOpen('results')) return;
  play.results = results;
  dialogs.closeAll();
  notices.clearToast();
  playScreens.showResults(results);
}

/** The finale, and then the results, as often as the player asks for them. */
export async function showEnding(services: Services, play: Play, filing: Promise<Filed>): Promise<never> {
  const { lifetime: signal } = play;
  if (!play.session.rules.outcome) await play.onEnd.next(signal);
  let asked = await showFinale(services, play);
  const results = resultsOf(services, play, await unlessAborted(filing, signal));
  const { isRecord, View, celebrates, level, daily } = results;
  if (isRecord || (View && celebrates) || (level ?? daily)?.stars === MOST_STARS)
    services.sound.play('record');
  for (; ; asked = true) {
    showResults(services, play, results);
    services.presses.newScreen({ unasked: !asked });
    await play.onResultsWanted.next(signal);
  }
}

/** Each replay that the results ask for takes the board's place, and then gives it back. */
export async function showReplays(services: Services, play: Play): Promise<never> {
  const { game, lifetime: signal } = play;
  for (;;) {
    const request = await play.onWatch.next(signal);
    play.setAside();
    await watch(services, game, { ...request, isOverResults: true }, signal);
    services.current.show(play);
    await play.putBack();
    play.onResultsWanted.tell();
  }
}
