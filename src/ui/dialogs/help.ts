import { at } from '../../logic/at';
import { accented } from '../controls';
import { el } from '../dom';
import { lookOf, wordsOf, type GameInfo } from '../GameInfo';
import type { Ui } from '../Ui';
import { gameTabs } from './gameTabs';

/** How to play one game or, from the menu, any of them. */
export function showHelp(ui: Ui, only?: GameInfo): void {
  let game = only ?? at(ui.games, 0);
  ui.dialogs.open({
    kind: 'help',
    render: ({ refresh }) => {
      const { text } = ui.locale;
      const words = wordsOf(game, text, ui.preferences.now);
      const choose = (chosen: GameInfo): void => {
        game = chosen;
        refresh();
      };
      const modes = game.modes.flatMap(({ id }) => [
        el('dt', {}, words.modes[id]?.name),
        el('dd', {}, words.modes[id]?.about),
      ]);
      const page = el(
        'div.page',
        { tabindex: 0, role: 'group', 'aria-label': words.title },
        el('img', { src: lookOf(game, ui.preferences.now).help, alt: '', width: 480, height: 150 }),
        el('ul', {}, ...words.help.map((line) => el('li', {}, line))),
        el('dl.modes', {}, ...modes),
        el('p.quiet', {}, words.keys, ' ', text.commonKeys),
      );
      return {
        title: text.howToPlay,
        body: [!only && gameTabs(ui, game, choose), accented(page, game.tone)],
      };
    },
  });
}
