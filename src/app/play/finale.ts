import { within } from '../../logic/helpers/signals';
import type { Services } from '../Services';
import type { PlayView } from './PlayView';

/** Lets the scene have its moment. Resolves to whether the player has cut that short. */
export function showFinale({ clock, notices, stage }: Services, play: PlayView): Promise<boolean> {
  const { title, line } = play.scene.summary();
  const milliseconds = play.scene.finale();
  notices.announce(`${title} ${line}`);
  stage.wake();
  return within(play.signal, (signal) =>
    Promise.race([
      clock.wait(milliseconds, signal).then(() => false),
      play.onResultsWanted.next(signal).then(() => true),
    ]),
  );
}
