import type { GameSpec } from '../../logic/catalogue/GameSpec';
import type { Language } from '../../logic/core/languages';
import { DAILY } from '../../logic/daily/day';
import { at } from '../../logic/helpers/at';
import { JOURNEY } from '../../logic/journey/levels';
import type { Settings } from '../../logic/records/settings';
import type { Tone } from '../../palette';
import type { Locale } from '../../platform/language/Locale';
import type { Preferences } from '../../platform/storage/Preferences';
import type { About, Abouts } from '../../text/GameText';
import type { IconName } from '../controls/Icon';

/** One way that a game can look, with the addresses of its pictures. */
export interface Look {
  id: string;
  card: string;
  help: string;
}

/** What the menu and the dialogs need to know of a game. */
export interface GameInfo extends GameSpec {
  tone: Tone;
  /** Stands for it where a picture would be too small. */
  icon?: IconName;
  /** The address of its host's sheet of poses, for the Daily Five's finale. */
  host?: string;
  /** The Modes sheet's first rows, where modes listed together share one. The rest go under More. */
  leadingModes?: readonly (readonly string[])[];
  /** For the credits, the repository that its rules come from. A portal allows no outside address, so there only its author. */
  original?: string;
  /** What a player must know to enjoy it. The menu leads a newcomer who reads another to the next game. */
  language?: Language;
  /** The first is the default. */
  looks: readonly [Look, ...Look[]];
  /** The look that its Journey and its daily always have, whichever is chosen. */
  journeyLook?: string;
  /** Its own settings, each with its default. */
  switches?: Readonly<Record<string, boolean>>;
  about: Abouts;
}

export function lookOf(game: GameInfo, settings: Settings, mode?: string): Look {
  const wanted = ((mode === JOURNEY || mode === DAILY) && game.journeyLook) || settings.looks[game.id];
  return game.looks.find(({ id }) => id === wanted) ?? game.looks[0];
}

export function isOn(game: GameInfo, name: string, settings: Settings): boolean {
  return settings.switches[`${game.id}/${name}`] ?? game.switches?.[name] ?? false;
}

/** The mode last used, unless it refuses one of these parameters. */
export function modeOf(game: GameInfo, settings: Settings, parameters: object = {}): string {
  const last = game.modes.find(({ id }) => id === settings.modes[game.id]);
  return (last && !last.refuses?.some((name) => name in parameters) ? last : game.modes[0]).id;
}

/** Every mode leads, unless the manifest picks some. */
export function modeRows(game: GameInfo): { leading: readonly (readonly string[])[]; more: string[] } {
  const ids = game.modes.map(({ id }) => id);
  const leading = game.leadingModes ?? ids.map((id) => [id]);
  return { leading, more: ids.filter((id) => !leading.flat().includes(id)) };
}

/** The game last played, or else the first from `place` on that needs no other language than the player's. */
export function featuredGame(
  games: readonly GameInfo[],
  settings: Settings,
  place: number,
  spoken: Language,
): GameInfo {
  return (
    games.find(({ id }) => id === settings.lastPlayed) ??
    games.slice(place).find(({ language = spoken }) => language === spoken) ??
    at(games, place)
  );
}

/** In the player's language and look. */
export function aboutOf(
  game: GameInfo,
  { locale, preferences }: { locale: Locale; preferences: Preferences },
  mode?: string,
): About {
  const about = locale.abouts[game.id] ?? game.about.en;
  return {
    ...about,
    ...about.looks?.[lookOf(game, preferences.now, mode).id]?.about,
    ...about.modes[mode ?? '']?.buttons,
  };
}

export function modeName(about: About, mode: string): string {
  return about.modes[mode]?.name ?? mode;
}
