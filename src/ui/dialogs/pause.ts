import { button } from '../controls';
import { el } from '../dom';
import { fullscreenButton } from '../fullscreen';
import { wordsOf } from '../GameInfo';
import type { Ui } from '../Ui';
import { showHelp } from './help';
import { showRankings } from './rankings';
import { showSettings, type GameSettings } from './settings';

export interface PauseModel extends GameSettings {
  quit: () => void;
}

export function showPause(ui: Ui, model: PauseModel): void {
  if (ui.dialogs.isOpen('pause')) return;
  const { game, mode, newGame } = model;
  ui.dialogs.open({
    kind: 'pause',
    tone: game.tone,
    render: ({ close }) => {
      const { text } = ui.locale;
      const words = wordsOf(game, text, ui.preferences.now);
      const rankings = (): void => void showRankings(ui, { game, mode });
      const fullscreen = fullscreenButton(ui);
      const buttons = [
        button({ label: text.resume, icon: 'play', main: true, run: close }),
        newGame &&
          button({ label: words.newGame ?? text.newGame, icon: 'restart', run: () => newGame(mode) }),
        button({ label: text.howToPlay, icon: 'help', run: () => showHelp(ui, game) }),
        button({ label: words.rankings ?? text.rankings.title, icon: 'trophy', run: rankings }),
        button({ label: text.settings.title, icon: 'settings', run: () => showSettings(ui, model) }),
        button({ label: text.quit, icon: 'home', run: model.quit }),
        fullscreen && button(fullscreen),
      ];
      return { title: text.paused, body: [el('div.stack', {}, ...buttons)] };
    },
  });
}
