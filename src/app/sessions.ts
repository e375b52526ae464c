// The two ways to a Session. Each first loads the content that the deal needs.
import type { Deal } from '../logic/core/Deal';
import { Problem } from '../logic/core/Problem';
import { DamagedSave, type Save } from '../logic/core/Save';
import { Session } from '../logic/core/Session';
import { unlessAborted } from '../logic/helpers/signals';
import type { Slot } from '../logic/records/Slot';
import { freshId } from '../platform/page/freshId';
import { startingContent, withLoadingBar, type LoadedGame } from './loading';
import type { Origin } from './origins/Origin';
import type { Services } from './Services';

/** `chosen` is what the origin's set-up gave. Throws a Problem for a bad link. */
export function deal(
  services: Services,
  game: LoadedGame,
  origin: Origin,
  signal: AbortSignal,
  chosen?: Deal['parameters'],
): Promise<Session> {
  return withLoadingBar(services, signal, 'toMenu', async () => {
    const deal = await origin.chooseDeal(chosen);
    signal.throwIfAborted();
    return Session.deal(game.definition, await startingContent(game, deal), {
      id: freshId(),
      origin: origin.tag,
      deal,
    });
  });
}

/** Resolves to nothing for a save that turns out to be damaged, which is then set aside. */
export async function resume(
  services: Services,
  game: LoadedGame,
  slot: Slot<Save>,
  save: Save,
  signal: AbortSignal,
): Promise<Session | undefined> {
  try {
    const content = await withLoadingBar(services, signal, 'toMenu', () => game.contentFor(save.deal));
    return Session.resume(game.definition, content, save);
  } catch (error) {
    if (signal.aborted || !(error instanceof DamagedSave || error instanceof Problem)) throw error;
    await unlessAborted(services.records.setSaveAside(slot), signal);
    return undefined;
  }
}
