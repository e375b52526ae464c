import type { WorldSounds } from '../../../platform/sound/WorldSounds';
import { gavotte } from './gavotte';
import { cello, chime, pizzicato, pluckedCello, violin } from './instruments';

/** Soft chimes and plucked strings. Finds climb by whole tones, which stay longest in the key from E flat. */
// prettier-ignore
export const gallerySounds: WorldSounds = {
  music: gavotte,
  effects: {
    click: [[pizzicato, 1, 0.01, 'F5']],
    good: [[pizzicato, 0.5, 0.05, 'Eb4'], [chime, 1, 0.08, 'Eb5 Eb6']],
    bad: [[pluckedCello, 0.5, 0.12, 'D3 G2'], [pizzicato, 1, 0.12, 'A4 G4+Bb3']],
    hint: [[chime, 1, 0.13, 'F6 D6 F6']],
    tick: [[pizzicato, 1, 0.01, 'D6']],
    lose: [[cello, 1, 0.26, 'Eb4 D4 Bb3 G3 - -'], [chime, 0.4, 0.26, '. . . G4+D5']],
    record: [[chime, 1, 0.09, 'F5 Bb5 D6 F6 Bb6']],
    win: [
      [pizzicato, 1, 0.08, 'F3 A3 Bb3 D4 F4 Bb4 D5 F5'],
      [violin, 0.5, 0.16, '. . . . D5+Bb5 - - - -'],
      [pluckedCello, 0.9, 0.16, 'F2 . . . Bb2 - -'],
      [chime, 0.5, 0.16, '. . . . Bb5 D6 F6'],
    ],
  },
};
