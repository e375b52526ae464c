import { Problem, problem } from '../../logic/core/Problem';
import type { Replay } from '../../logic/core/Replay';
import { DamagedSave } from '../../logic/core/Save';
import { onAbort, within } from '../../logic/helpers/signals';
import { Timeline } from '../../logic/replay/Timeline';
import type { Reviewer } from '../../scenes/Reviewer';
import type { ReviewViews } from '../../ui/review/views';
import type { LoadedGame } from '../loading';
import type { Services } from '../Services';
import type { WatchRequest } from './WatchRequest';
import { ReviewState } from './ReviewState';
import { Trial } from './Trial';
import { Watch } from './Watch';
import type { Exit } from './watchInput';

interface Loaded extends WatchRequest {
  views: ReviewViews;
  content: unknown;
  reviewer: Reviewer | undefined;
}

function timelineOf(game: LoadedGame, content: unknown, replay: Replay): Timeline {
  try {
    return new Timeline(game.definition, content, replay);
  } catch (error) {
    throw error instanceof DamagedSave || error instanceof Problem ? problem('replayOutdated', {}) : error;
  }
}

/** The replay, and any tries from it, until the player leaves. */
export function watchReplay(
  services: Services,
  game: LoadedGame,
  { replay, name, autoplay, isOverResults, views, content, reviewer }: Loaded,
  outer: AbortSignal,
): Promise<void> {
  const { current, router, dialogs, pause } = services;
  return within(outer, async (signal) => {
    const reviewState = new ReviewState(services, views, timelineOf(game, content, replay), reviewer, signal);

    const watchOnce = async (watch: Watch, plays: boolean): Promise<Exit> => {
      current.show(watch);
      await watch.open();
      if (isOverResults) {
        router.setDialogs(1);
        router.onBackFromDialog.add(() => watch.onExit.tell('leave'), watch.signal);
        onAbort(watch.signal, () => router.setDialogs(dialogs.stack.length));
      }
      if (plays && !pause.active) reviewState.playback.play();
      return watch.onExit.next(watch.signal);
    };
    for (let plays = autoplay ?? !reviewState.review.report; ; plays = false) {
      const [exit, watch] = await within(signal, async (ofWatch) => {
        const watch = new Watch(services, game, reviewState, name, ofWatch);
        return [await watchOnce(watch, plays), watch] as const;
      });
      if (exit === 'leave') return;
      const tryOnce = (ofTrial: AbortSignal): Promise<boolean> => {
        const trial = new Trial(services, game, reviewState, ofTrial);
        current.show(trial);
        return trial.run(() => watch.summary());
      };
      while (await within(signal, tryOnce));
    }
  });
}
