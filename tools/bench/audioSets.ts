// Every piece of music with the effects that are heard over it, for the benchmark and the tests.
import type { Effects } from '../../src/platform/sound/CueBank';
import { PLAIN_EFFECTS } from '../../src/platform/sound/plainEffects';
import type { Score } from '../../src/platform/sound/score';
import { SCORES } from '../../src/platform/sound/songs';
import type { WorldSounds } from '../../src/platform/sound/WorldSounds';
import { stageSounds } from '../../src/scenes/anagram/sounds';
import { cabinetSounds, gardenSounds } from '../../src/scenes/maze/sounds';
import { gallerySounds } from '../../src/scenes/spot/sounds';
import { toySounds } from '../../src/scenes/taquin/sounds';
import { workshopSounds } from '../../src/scenes/trigame/sounds';

export interface SoundSet {
  score: Score;
  effects: Effects;
}

const setOf = ({ music, effects }: WorldSounds): SoundSet => ({
  score: typeof music === 'string' ? SCORES[music] : music,
  effects,
});

/** By the name of the piece. */
export const SOUND_SETS: Record<string, SoundSet> = {
  meadow: { score: SCORES.meadow, effects: PLAIN_EFFECTS },
  night: { score: SCORES.night, effects: {} },
  arcade: setOf(cabinetSounds),
  waltz: setOf(stageSounds),
  gavotte: setOf(gallerySounds),
  prisms: setOf(workshopSounds),
  nocturne: setOf(gardenSounds),
  catnap: setOf(toySounds),
};
