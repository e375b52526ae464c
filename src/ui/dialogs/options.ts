import { button, choices, field, plainButton } from '../controls';
import { el } from '../dom';
import { lookOf, modeOf, wordsOf, type GameInfo } from '../GameInfo';
import { icon } from '../icons';
import type { Launch } from '../Menu';
import type { Ui } from '../Ui';
import { showHelp } from './help';
import { showRankings } from './rankings';

/** Nothing, for a game with one look. */
export function lookField(
  { locale: { text }, preferences }: Ui,
  game: GameInfo,
  refresh: () => void,
): HTMLElement | false {
  const { looks } = wordsOf(game, text, preferences.now);
  const options = game.looks.map(({ id }) => ({ id, name: looks?.[id]?.name ?? id }));
  const choose = (look: string): void => {
    preferences.change({ looks: { ...preferences.now.looks, [game.id]: look } });
    refresh();
  };
  return (
    options.length > 1 &&
    field(text.look, choices(text.look, options, lookOf(game, preferences.now).id, choose))
  );
}

/** A card's modes. Choosing one plays it. */
export function showOptions(ui: Ui, game: GameInfo, launch: Launch): void {
  ui.dialogs.open({
    kind: 'options',
    tone: game.tone,
    render: ({ refresh }) => {
      const { text } = ui.locale;
      const words = wordsOf(game, text, ui.preferences.now);
      const modes = game.modes.map(({ id }) =>
        plainButton(
          id === modeOf(game, ui.preferences.now) ? 'row.main' : 'row',
          () => launch(game, { mode: id }),
          el('strong', {}, words.modes[id]?.name, el('small', {}, ` ${words.modes[id]?.about ?? ''}`)),
          icon('play'),
        ),
      );
      const more = [
        button({ label: text.howToPlay, icon: 'help', run: () => showHelp(ui, game) }),
        button({
          label: words.rankings ?? text.rankings.title,
          icon: 'trophy',
          run: () => void showRankings(ui, { game }),
        }),
      ];
      return {
        title: words.title,
        body: [el('div.rows', {}, ...modes), lookField(ui, game, refresh), el('div.actions', {}, ...more)],
      };
    },
  });
}
