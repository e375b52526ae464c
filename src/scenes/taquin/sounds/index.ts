import { marimba } from '../../../platform/sound/instruments';
import type { WorldSounds } from '../../../platform/sound/WorldSounds';
import { catnap } from './catnap';
import { clack, rosewood, rub, thumbPiano } from './instruments';

/** Wooden tiles that slide and knock in their tray. */
// prettier-ignore
export const toySounds: WorldSounds = {
  music: catnap,
  effects: {
    move: [[rub, 0.22, 0.06, 'G6'], [clack, 1, 0.06, '. E5']],
    click: [[clack, 1, 0.03, 'A5']],
    refuse: [[clack, 1, 0.09, 'G4 E4']],
    unpick: [[clack, 1, 0.05, 'C5'], [rub, 0.25, 0.06, 'E6']],
    shuffle: [[clack, 1, 0.045, 'E5 A5 D5 . G5 C5 A5 E5 . D5 G5 . C5'], [rub, 0.25, 0.14, 'x o x o']],
    hint: [[thumbPiano, 1, 0.12, 'G5 C6']],
    record: [[thumbPiano, 1, 0.08, 'G5 A5 C6 E6 G6']],
    // A run up the marimba, ending in a roll.
    win: [
      [marimba, 0.8, 0.065, 'C5 D5 E5 G5 A5 . C6 E5 C6 G5 C6 E5 C6+G5 - - -'],
      [rosewood, 0.7, 0.13, 'G3 . . C3+G3+E4 - - - -'],
      [clack, 0.6, 0.13, '. . . . . . . . G5 C6'],
    ],
  },
};
