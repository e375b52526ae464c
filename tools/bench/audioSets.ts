// Every piece of music with the effects that are heard over it, for the benchmark and the tests.
import { PLAIN_EFFECTS } from '../../src/platform/sound/plainEffects';
import { SCORES } from '../../src/platform/sound/songs';
import type { WorldSounds } from '../../src/platform/sound/WorldSounds';
import { stageSounds } from '../../src/scenes/anagram/sounds';
import { cabinetSounds, gardenSounds } from '../../src/scenes/maze/sounds';
import { gallerySounds } from '../../src/scenes/spot/sounds';
import { toySounds } from '../../src/scenes/taquin/sounds';
import { workshopSounds } from '../../src/scenes/trigame/sounds';

/** By the name of the piece. */
export const SOUND_SETS: Record<string, WorldSounds> = {
  meadow: { music: SCORES.meadow, effects: PLAIN_EFFECTS },
  night: { music: SCORES.night, effects: {} },
  arcade: cabinetSounds,
  waltz: stageSounds,
  gavotte: gallerySounds,
  prisms: workshopSounds,
  nocturne: gardenSounds,
  catnap: toySounds,
};
