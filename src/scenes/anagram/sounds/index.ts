import { block } from '../../../platform/sound/instruments';
import type { WorldSounds } from '../../../platform/sound/WorldSounds';
import { card, clarinet, piano, sparkle, swish, tuba } from './instruments';
import { waltz } from './waltz';

/** Semitones: each letter of the answer sounds a step higher. */
export const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14];

/** Cards, sparkle and the band in the pit. The letters climb a scale from F, which keeps them in the waltz's key. */
// prettier-ignore
export const stageSounds: WorldSounds = {
  music: waltz,
  effects: {
    click: [[card, 1, 0.03, 'x']],
    pick: [[card, 1, 0.03, 'C7'], [sparkle, 0.3, 0.012, '. F5']],
    unpick: [[card, 1, 0.03, 'F6 C6'], [piano, 0.2, 0.02, 'F4']],
    shuffle: [[card, 1, 0.026, 'A6 E7 C7 F7 D7 G7 E7 A7 F7 Bb7 . . . F6'], [swish, 0.6, 0.2, '. x']],
    refuse: [[tuba, 0.7, 0.05, 'D3 . D3'], [piano, 1, 0.05, 'G#4 . G4']],
    tick: [[block, 1, 0.04, 'D6'], [card, 0.4, 0.02, 'A7']],
    good: [[swish, 0.8, 0.1, 'x -'], [sparkle, 0.6, 0.06, '. F5 A5 C6 F6 A6 C7'], [piano, 0.4, 0.12, '. F4+A4+C5 -']],
    bad: [[clarinet, 1, 0.13, 'A4 G#4 G4 -'], [tuba, 0.8, 0.13, '. . G2 -']],
    lose: [[clarinet, 1, 0.2, 'A4 G4 F4 E4 D4 - -'], [tuba, 0.8, 0.2, '. . A2 . D3 -']],
    record: [[swish, 0.6, 0.1, 'x -'], [sparkle, 1, 0.055, 'C6 F6 D6 G6 F6 A6 G6 C7']],
    // A roll of cards, and the band's "ta-da".
    win: [
      [card, 1, 0.04, 'F6 A6 G6 Bb6 A6 C7 Bb6 D7 C7 E7'],
      [piano, 0.5, 0.08, '. . . . . C4+E4+G4 . F4+A4+C5 - - - - -'],
      [clarinet, 0.6, 0.08, '. . . . . E5 . F5+A5 - - - - -'],
      [tuba, 0.7, 0.08, '. . . . . C3 . F2 - - -'],
      [sparkle, 0.35, 0.07, '. . . . . . . . . F6 A6 C7 A6 F6 C7'],
    ],
  },
};
