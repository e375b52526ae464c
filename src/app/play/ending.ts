import { unlessAborted } from '../../logic/helpers/signals';
import { MOST_STARS } from '../../logic/journey/stars';
import { watch } from '../replays';
import type { Services } from '../Services';
import type { ShowScreen } from '../Snapshot';
import type { Play } from './Play';
import { resultsOf, type Filed } from './results';

/** The finale, and then the results, as often as the player asks for them. */
export async function showEnding(services: Services, play: Play, filing: Promise<Filed>): Promise<never> {
  const { lifetime: signal } = play;
  if (!play.session.rules.outcome) await play.onEnd.next(signal);
  let asked = await play.finale();
  const results = resultsOf(services, play, await unlessAborted(filing, signal));
  const { isRecord, View, celebrates, level, daily } = results;
  if (isRecord || (View && celebrates) || (level ?? daily)?.stars === MOST_STARS)
    services.sound.play('record');
  for (; ; asked = true) {
    play.showResults(results);
    services.presses.newScreen({ unasked: !asked });
    await play.onResultsWanted.next(signal);
  }
}

/** Each replay that the results ask for takes the board's place, and then gives it back. */
export async function showReplays(services: Services, play: Play, show: ShowScreen): Promise<never> {
  const { game, lifetime: signal } = play;
  for (;;) {
    const showing = await play.onWatch.next(signal);
    play.setAside();
    await watch(services, game, { ...showing, isOverResults: true }, show, signal);
    show(play);
    await play.putBack();
    play.onResultsWanted.tell();
  }
}
