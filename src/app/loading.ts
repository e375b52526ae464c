import type { Manifest } from '../games/Manifest';
import type { Deal } from '../logic/core/Deal';
import { unlessAborted } from '../logic/helpers/signals';
import { downloadProblem, type Progress } from '../platform/files/download';
import { reloadIfOutdated } from '../platform/page/version';
import type { GameCode } from '../games/GameCode';
import type { HomeServices } from './Services';

/** A game whose code has loaded. */
export type LoadedGame = Manifest & GameCode;

/** A download has failed, and the player has chosen not to try again. */
export class GaveUp extends Error {}

/** Runs a task behind the progress bar, and offers to run it again if a download in it fails. */
export async function withLoadingBar<Value>(
  { loading, screens, locale, cannotFetch }: HomeServices,
  signal: AbortSignal,
  giveUpLabel: 'toMenu' | 'carryOn',
  task: (progress: Progress) => Promise<Value> | Value,
): Promise<Value> {
  for (;;) {
    signal.throwIfAborted();
    loading.show(0);
    let failed = false;
    try {
      return await unlessAborted(
        task((fraction) => failed || signal.aborted || loading.show(fraction)),
        signal,
      );
    } catch (error) {
      // The attempt's other files go on arriving, and must not bring the bar back.
      failed = true;
      const problem = downloadProblem(error);
      if (!problem || signal.aborted) throw error;
      await unlessAborted(reloadIfOutdated(signal), signal);
      loading.hide();
      const asking = screens.ask((text) => ({
        title: text.notLoaded,
        message: cannotFetch ? text.cannotLoadHere : locale.explain(problem),
        yes: text.tryAgain,
        no: text[giveUpLabel],
      }));
      if (!(await unlessAborted(asking, signal))) throw new GaveUp();
    }
  }
}

/** Loads something to show over a screen that stays, so giving up or leaving meanwhile only resolves to nothing. */
export async function loadOverScreen<Value>(
  services: HomeServices,
  signal: AbortSignal,
  giveUpLabel: 'toMenu' | 'carryOn',
  task: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    const value = await withLoadingBar(services, signal, giveUpLabel, task);
    services.loading.hide();
    return value;
  } catch (error) {
    if (error instanceof GaveUp || signal.aborted) return undefined;
    throw error;
  }
}

/** What a new game cannot begin without. */
export const startingContent = (game: GameCode, deal: Deal): unknown =>
  game.late?.contentWithout(deal) ?? game.contentFor(deal);
