import { LANGUAGES, SONGS, type Settings, type Song } from '../../logic/settings';
import { LANGUAGE_NAMES } from '../Locale';
import { button, choices, field, fileButton, slider, toggle } from '../controls';
import { el } from '../dom';
import { modeName, wordsOf, type GameInfo } from '../GameInfo';
import type { Ui } from '../Ui';
import { showCredits } from './credits';
import { lookField } from './options';

export interface GameSettings {
  game: GameInfo;
  mode: string;
  /** Absent where the game in play cannot be swapped for another. */
  newGame: ((mode: string) => void) | undefined;
}

type Change = (fields: Partial<Settings>) => void;

function soundFields(
  ui: Ui,
  change: Change,
  hasOwnSong: boolean,
  takeSong: (file: File) => void,
): HTMLElement[] {
  const { settings: words } = ui.locale.text;
  const settings = ui.preferences.now;
  // Not through `change`: drawing the dialog again would take the slider from under the finger.
  const volume = (label: string, name: 'effectsVolume' | 'musicVolume'): HTMLElement =>
    slider(label, { least: 0, most: 100, step: 5, value: Math.round(settings[name] * 100) }, (percent) => {
      ui.preferences.change({ [name]: percent / 100 });
      if (name === 'effectsVolume') ui.sound.play('pick');
    });
  const songs = SONGS.filter((id) => id !== 'own' || hasOwnSong).map((id) => ({ id, name: words.songs[id] }));
  return [
    el(
      'div.level',
      {},
      toggle(words.effects, settings.effects, (effects) => change({ effects })),
      volume(words.effectsVolume, 'effectsVolume'),
    ),
    el(
      'div.level',
      {},
      toggle(words.music, settings.music, (music) => change({ music })),
      volume(words.musicVolume, 'musicVolume'),
    ),
    field(
      words.song,
      choices<Song>(words.song, songs, settings.song, (song) => change({ song, music: true })),
      fileButton(words.chooseSong, 'audio/*', takeSong),
    ),
  ];
}

function gameFields(
  ui: Ui,
  { game, mode, newGame }: GameSettings,
  refresh: () => void,
): (HTMLElement | false)[] {
  const { text } = ui.locale;
  const words = wordsOf(game, text, ui.preferences.now);
  const modes = game.modes.map(({ id }) => ({ id, name: modeName(words, id) }));
  const label = words.modeLabel ?? text.mode;
  const choose = (chosen: string): void => {
    if (chosen !== mode) newGame?.(chosen);
  };
  return [
    newGame !== undefined && field(label, choices(label, modes, mode, choose)),
    lookField(ui, game, refresh),
  ];
}

/** Few players ever open it, so its code stays out of the main bundle. */
async function openBackup(ui: Ui): Promise<void> {
  const code = await import(/* webpackChunkName: "backup" */ './backup').catch(() => undefined);
  if (!code) ui.notices.warn(ui.locale.text.backup.notLoaded);
  // The player may have moved on while it loaded.
  else if (ui.dialogs.top?.kind === 'settings') code.showBackup(ui);
}

export function showSettings(ui: Ui, inGame?: GameSettings): void {
  const { locale, preferences, notices } = ui;
  const change: Change = (fields) => {
    preferences.change(fields);
    dialog.refresh();
  };
  const takeSong = async (file: File): Promise<void> => {
    if (!(await ui.sound.useOwnSong(file))) {
      notices.warn(locale.text.settings.unplayable(file.name));
      return;
    }
    const kept = ui.songFile.keep(file);
    change({ song: 'own', music: true });
    if (!(await kept)) notices.warn(locale.text.settings.songNotKept);
  };
  const dialog = ui.dialogs.open({
    kind: 'settings',
    tone: inGame?.game.tone,
    render: ({ refresh }) => {
      const { settings: words, credits, backup } = locale.text;
      const languages = LANGUAGES.map((id) => ({ id, name: LANGUAGE_NAMES[id], lang: id }));
      return {
        title: words.title,
        body: [
          ...(inGame ? gameFields(ui, inGame, refresh) : []),
          ...soundFields(ui, change, ui.songFile.exists, (file) => void takeSong(file)),
          field(
            words.language,
            choices(words.language, languages, locale.language, (language) => change({ language })),
          ),
          toggle(words.reducedMotion, preferences.now.reducedMotion, (reducedMotion) =>
            change({ reducedMotion }),
          ),
          el(
            'div.actions',
            {},
            !inGame && button({ label: backup.title, icon: 'open', run: () => void openBackup(ui) }),
            button({ label: credits.title, icon: 'heart', run: () => showCredits(ui) }),
          ),
        ],
      };
    },
  });
}
