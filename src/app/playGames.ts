import { hasBegun } from '../logic/core/Save';
import type { Session } from '../logic/core/Session';
import { within } from '../logic/helpers/signals';
import { withLoadingBar, type LoadedGame } from './loading';
import type { Origin } from './origins/Origin';
import { originOfSave } from './origins/originOf';
import { showEnding, showReplays } from './play/ending';
import { Play } from './play/Play';
import { fileResult, type Filed } from './play/results';
import { mayDiscard, resumeOrDeal } from './resumeOrDeal';
import type { Services } from './Services';

/** One play after another, until the route changes. */
export async function playGames(
  services: Services,
  game: LoadedGame,
  first: Origin,
  signal: AbortSignal,
): Promise<never> {
  const { current, router, records, hostLink } = services;
  for (let wanted = first; ;) {
    const session = await resumeOrDeal(services, game, wanted, signal);
    // A save alone cannot bring back a race's rival.
    const origin = wanted.race ? wanted : originOfSave(services, game, session.save);
    wanted = await within(signal, (ofPlay) => playOne(services, game, origin, session, ofPlay));
    current.showLoading(game);
    router.rewrite({ game, ...wanted.request });
    // The player has agreed to lose whatever is there.
    void records.discardSave(wanted.saveSlot);
    if (session.rules.outcome)
      await withLoadingBar(services, signal, 'toMenu', () => hostLink.host.takeBreak?.());
  }
}

/** One game, from its board opening until the player asks for another. */
async function playOne(
  services: Services,
  game: LoadedGame,
  origin: Origin,
  session: Session,
  signal: AbortSignal,
): Promise<Origin> {
  const play = new Play(services, game, origin, session, signal);
  // Filed in the very moment of the end, so that no change of route can come between.
  const filing = new Promise<Filed>((resolve) =>
    play.onEnd.add(() => resolve(fileResult(services, play)), signal),
  );
  services.current.show(play);
  await play.open();
  return Promise.race([
    showEnding(services, play, filing),
    showReplays(services, play),
    nextGame(services, play),
    play.awaitLateContent().then(() => new Promise<never>(() => undefined)),
  ]);
}

/** The player can ask for one at any time. While one request is dealt with, a second is not heard. */
async function nextGame(services: Services, play: Play): Promise<Origin> {
  const { lifetime: signal } = play;
  for (;;) {
    const next = await play.onRestart.next(signal);
    const saved = await play.waitFor(services.records.loadSave(next.saveSlot));
    // Passing over the board in view, with no move made on it, needs no question.
    const isLoss =
      saved &&
      !next.mayReplace?.(saved) &&
      (saved.id === play.session.save.id ? saved.moved : hasBegun(saved));
    if (!isLoss || (await mayDiscard(services, signal))) return next;
  }
}
