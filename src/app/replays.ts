// The ways into the code of replays, which loads when it is first wanted.
import { problem } from '../logic/core/Problem';
import type { Replay } from '../logic/core/Replay';
import { unlessAborted } from '../logic/helpers/signals';
import { withLoadingBar, type LoadedGame } from './loading';
import type { WatchRequest } from './review/WatchRequest';
import type { Services } from './Services';

/** Resolves when the player leaves it. Throws a Problem for a log that the rules do not allow. */
export async function watch(
  services: Services,
  game: LoadedGame,
  request: WatchRequest,
  signal: AbortSignal,
): Promise<void> {
  const [{ watchReplay }, views, content, reviewer] = await withLoadingBar(services, signal, 'toMenu', () =>
    Promise.all([
      import(/* webpackChunkName: "review" */ './review/watchReplay'),
      services.playScreens.loadReview(),
      game.contentFor(request.replay.deal),
      request.name === undefined ? game.loadReviewer?.() : undefined,
    ]),
  );
  await watchReplay(services, game, { ...request, views, content, reviewer }, signal);
}

/** Throws a Problem if it is no longer kept. */
export async function keptReplay(
  { records }: Services,
  game: LoadedGame,
  id: string,
  signal: AbortSignal,
): Promise<Replay> {
  const replay = (await unlessAborted(records.keptReplays(game), signal)).replayOf(id);
  if (!replay) throw problem('replayGone', {});
  return replay;
}
