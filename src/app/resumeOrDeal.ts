// From an origin to the game that is to be played, with the questions and the set-up on the way.
import type { Deal } from '../logic/core/Deal';
import { hasBegun } from '../logic/core/Save';
import type { Session } from '../logic/core/Session';
import { unlessAborted } from '../logic/helpers/signals';
import { freshId } from '../platform/page/freshId';
import { arrive } from './arrive';
import { withLoadingBar, type LoadedGame } from './loading';
import type { Origin } from './origins/Origin';
import type { Services } from './Services';
import { deal, resume } from './sessions';

export async function resumeOrDeal(
  services: Services,
  game: LoadedGame,
  origin: Origin,
  signal: AbortSignal,
): Promise<Session> {
  const { saveSlot, setUp } = origin;
  const saved = await unlessAborted(services.records.loadSave(saveSlot), signal);
  const resumed = saved && origin.resumes(saved) && (await resume(services, game, saveSlot, saved, signal));
  if (resumed) return resumed;
  const kept = setUp && (await keepOrDiscard(services, game, origin, signal));
  if (kept) return kept;
  const chosen = setUp && (await showSetUp(services, game, setUp, signal));
  // Dealing comes first, so that a bad link is refused before it can cost a saved game.
  const dealt = await deal(services, game, origin, signal, chosen);
  // After a set-up too, during which another tab may have begun a game.
  return (await keepOrDiscard(services, game, origin, signal)) ?? dealt;
}

export function mayDiscard({ screens }: Services, signal: AbortSignal): Promise<boolean> {
  return unlessAborted(
    screens.ask(({ discard }) => ({ ...discard, risky: true })),
    signal,
  );
}

/** Empties the slot, unless the game in it is to go on: then it resolves to that. */
async function keepOrDiscard(
  services: Services,
  game: LoadedGame,
  origin: Origin,
  signal: AbortSignal,
): Promise<Session | undefined> {
  const { records, router } = services;
  const { saveSlot } = origin;
  const saved = await unlessAborted(records.loadSave(saveSlot), signal);
  if (!saved) return undefined;
  // To discard it would be a second go.
  if (origin.isOnlyAttempt) return resume(services, game, saveSlot, saved, signal);
  if (hasBegun(saved) && !origin.mayReplace?.(saved)) {
    arrive(services, { screen: 'paused', game: game.id });
    if (!(await mayDiscard(services, signal))) {
      router.rewrite({ game, race: origin.request.race });
      return resume(services, game, saveSlot, saved, signal);
    }
  }
  void records.discardSave(saveSlot);
  return undefined;
}

/** Resolves to the parameters that the player has chosen. */
async function showSetUp(
  services: Services,
  game: LoadedGame,
  { screen, mode, again }: NonNullable<Origin['setUp']>,
  signal: AbortSignal,
): Promise<Deal['parameters']> {
  const { playScreens, router, records, notices, presses, current } = services;
  const content =
    'load' in screen ? await withLoadingBar(services, signal, 'toMenu', () => screen.load()) : screen;
  const remembered = await unlessAborted(records.choices(game), signal);
  arrive(services, { screen: 'setup', game: game.id, mode });
  const chosen = await playScreens.showSetUp(
    content,
    { game, mode, again, remembered, seed: freshId(), quit: () => router.go({}) },
    signal,
  );
  current.showLoading(game);
  notices.clear();
  presses.newScreen();
  return chosen;
}
