import * as v from 'valibot';
import { LANGUAGES } from '../core/languages';
import { cleanName } from './names';

/** `own` is an audio file from the player's device. */
export const SONGS = ['meadow', 'arcade', 'night', 'own'] as const;
export type Song = (typeof SONGS)[number];
/** With `game`, each game plays its own music, and the menu the first song. */
export type SongChoice = Song | 'game';

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const PerGame = v.record(v.string(), v.string());
const Flags = v.record(v.string(), v.boolean());

/** Every field has a default, so a record from before a field existed still opens. */
export const SettingsSchema = v.object({
  /** Blank until the player gives one. */
  name: v.optional(v.string(), ''),
  /** Absent while the browser's language decides. */
  language: v.optional(v.picklist(LANGUAGES)),
  muted: v.optional(v.boolean(), false),
  effects: v.optional(v.boolean(), true),
  effectsVolume: v.optional(Volume, 0.8),
  music: v.optional(v.boolean(), true),
  musicVolume: v.optional(Volume, 0.5),
  song: v.optional(v.picklist(SONGS), 'meadow'),
  /** Counts only beside the default `song`, so a record that has another and lacks this field keeps its song. */
  gameMusic: v.optional(v.boolean(), true),
  reducedMotion: v.optional(v.boolean(), false),
  /** The mode and the look last used, by game. */
  modes: v.optional(PerGame, () => ({})),
  looks: v.optional(PerGame, () => ({})),
  /** The games' own settings, by `<game>/<name>`. */
  switches: v.optional(Flags, () => ({})),
  /** By game, whether a level was the last thing played in it. */
  onJourney: v.optional(Flags, () => ({})),
  /** The game that the menu features. */
  lastPlayed: v.optional(v.string()),
  /** The games whose first-time prompt has done its job. */
  learned: v.optional(v.array(v.string()), () => []),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Readonly<Settings> = v.parse(SettingsSchema, {});

export function songChoiceOf({ song, gameMusic }: Settings): SongChoice {
  return gameMusic && song === DEFAULT_SETTINGS.song ? 'game' : song;
}

/** The fields that store a choice. */
export function songFields(choice: SongChoice): Pick<Settings, 'song' | 'gameMusic'> {
  return { song: choice === 'game' ? DEFAULT_SETTINGS.song : choice, gameMusic: choice === 'game' };
}

/** A change to a map or a list names only the entries to add, so that two tabs do not undo each other. */
export function withChange(settings: Settings, change: Partial<Settings>): Settings {
  return {
    ...settings,
    ...change,
    modes: { ...settings.modes, ...change.modes },
    looks: { ...settings.looks, ...change.looks },
    switches: { ...settings.switches, ...change.switches },
    onJourney: { ...settings.onJourney, ...change.onJourney },
    learned: [...new Set([...settings.learned, ...(change.learned ?? [])])],
  };
}

/** Theirs fill in whatever is still at its default here. */
export function mergeSettings(mine: Settings = DEFAULT_SETTINGS, theirs: Settings): Settings {
  // The player's own audio file is not in a backup.
  const { song, gameMusic } = songChoiceOf(mine) === 'game' && theirs.song !== 'own' ? theirs : mine;
  const chosen = Object.entries(mine).filter(
    ([field, value]) => value !== DEFAULT_SETTINGS[field as keyof Settings],
  );
  return withChange(
    { ...theirs, name: cleanName(theirs.name) },
    { ...Object.fromEntries(chosen), song, gameMusic },
  );
}
