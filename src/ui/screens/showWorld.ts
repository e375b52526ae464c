import { onAbort } from '../../logic/helpers/signals';
import type { Preferences } from '../../platform/storage/Preferences';
import { addElement } from '../core/addElement';
import { lookOf, type GameInfo } from '../core/GameInfo';
import { CRAMPED } from '../hud/layouts';

/** In pixels, from the usual 16. A world's lettering is sized to its furniture, and cannot follow the font this far. */
const LARGE_FONT = 22;

/**
 * A game's world is a style sheet that loads with it, and applies for as long as the page names it.
 * A player who needs forced colours, much zoom or a large font gets the plain screens, which follow those.
 */
export function showWorld(
  game: GameInfo,
  preferences: Preferences,
  signal: AbortSignal,
  mode?: string,
): void {
  const { dataset, style } = document.body;
  const queries = [matchMedia('(forced-colors)'), CRAMPED];
  const ruler = addElement(document.body, 'i', 'font-ruler');
  const name = (): void => {
    const isPlain = queries.some(({ matches }) => matches) || ruler.offsetWidth >= LARGE_FONT;
    dataset.world = isPlain ? '' : game.id;
    dataset.look = lookOf(game, preferences.now, mode).id;
  };
  name();
  style.setProperty('--world-accent', game.tone.edge);
  preferences.onChange.add(name, signal);
  for (const query of queries) query.addEventListener('change', name, { signal });
  const observer = new ResizeObserver(name);
  observer.observe(ruler);
  onAbort(signal, () => {
    observer.disconnect();
    ruler.remove();
    delete dataset.world;
  });
}
