import { choices } from '../controls';
import { wordsOf, type GameInfo } from '../GameInfo';
import type { Ui } from '../Ui';

/** The choice of game, for a dialog opened from the menu. */
export function gameTabs(ui: Ui, chosen: GameInfo, choose: (game: GameInfo) => void): HTMLElement {
  const { text } = ui.locale;
  const tabs = ui.games.map((game) => ({ id: game.id, name: wordsOf(game, text, ui.preferences.now).title }));
  return choices(text.game, tabs, chosen.id, (id) =>
    choose(ui.games.find((game) => game.id === id) ?? chosen),
  );
}
