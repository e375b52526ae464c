import { accented, plainButton } from '../controls';
import { el } from '../dom';
import { lookOf, wordsOf, type GameInfo } from '../GameInfo';
import type { Ui } from '../Ui';

/** The choice of game, for a dialog opened from the menu: each as its picture, and the chosen one by name. */
export function gameTabs(
  { games, locale: { text }, preferences }: Ui,
  chosen: GameInfo,
  choose: (game: GameInfo) => void,
): HTMLElement | false {
  if (games.length === 1) return false;
  const titleOf = (game: GameInfo): string => wordsOf(game, text, preferences.now).title;
  const tabs = games.map((game) => {
    const picture = el('img', { src: lookOf(game, preferences.now).card, alt: titleOf(game) });
    const tab = plainButton('tab', () => choose(game), picture);
    tab.setAttribute('aria-pressed', String(game === chosen));
    return accented(tab, game.tone);
  });
  const row = el('div.tabs', { role: 'group', 'aria-label': text.game }, ...tabs);
  return accented(el('div.page', {}, row, el('h3', {}, titleOf(chosen))), chosen.tone);
}
