import * as v from 'valibot';

export const LANGUAGES = ['en', 'mk', 'cs', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** `own` is an audio file from the player's device. */
export const SONGS = ['meadow', 'arcade', 'night', 'own'] as const;
export type Song = (typeof SONGS)[number];

const Volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const PerGame = v.record(v.string(), v.string());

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
  reducedMotion: v.optional(v.boolean(), false),
  /** The mode and the look last used, by game. */
  modes: v.optional(PerGame, () => ({})),
  looks: v.optional(PerGame, () => ({})),
  /** The games whose first-time prompt has done its job. */
  learned: v.optional(v.array(v.string()), () => []),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;
