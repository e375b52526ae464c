import { onAbort } from '../../logic/helpers/signals';
import type { Preferences } from '../../platform/storage/Preferences';
import { lookOf, type GameInfo } from '../core/GameInfo';

/** A game's world is a style sheet that loads with it, and applies for as long as the page names it. */
export function showWorld(game: GameInfo, preferences: Preferences, signal: AbortSignal): void {
  const { dataset, style } = document.body;
  // Such a player has asked for plain colours, and gets the plain HUD.
  const forcedColours = matchMedia('(forced-colors)');
  const name = (): void => {
    dataset.world = forcedColours.matches ? '' : game.id;
    dataset.look = lookOf(game, preferences.now).id;
  };
  name();
  style.setProperty('--world-accent', game.tone.edge);
  preferences.onChange.add(name, signal);
  forcedColours.addEventListener('change', name, { signal });
  onAbort(signal, () => delete dataset.world);
}
