import { iconButton } from './controls';
import { el } from './dom';
import { modeName, wordsOf, type GameInfo } from './GameInfo';
import type { Ui } from './Ui';

export function soundButton({ preferences, locale }: Ui): HTMLElement {
  const { muted } = preferences.now;
  const label = muted ? locale.text.unmute : locale.text.mute;
  return iconButton(muted ? 'muted' : 'sound', label, () => preferences.change({ muted: !muted }));
}

export interface Heading {
  game: GameInfo;
  mode: string;
  daily?: string | undefined;
  quit: () => void;
}

/** The way home, and the name of the game and its mode. */
export function gameLead(
  { locale: { text }, preferences }: Ui,
  { game, mode, daily, quit }: Heading,
): HTMLElement {
  const words = wordsOf(game, text, preferences.now);
  const subtitle = daily ? text.daily.title : modeName(words, mode);
  return el(
    'div.lead',
    {},
    iconButton('home', text.quit, quit),
    el('h1', {}, words.title, el('small', {}, ` ${subtitle}`)),
  );
}
