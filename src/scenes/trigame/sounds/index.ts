import type { WorldSounds } from '../../../platform/sound/WorldSounds';
import { celesta, clink, flame, goblet, rim } from './instruments';
import { prisms } from './prisms';

/** Glass that clinks, and fuses in a breath of flame. Joins climb by whole tones from A, as the music's scale does. */
// prettier-ignore
export const workshopSounds: WorldSounds = {
  music: prisms,
  effects: {
    click: [[clink, 1, 0.03, 'E6']],
    move: [[flame, 0.25, 0.04, 'E7'], [clink, 1, 0.035, '. . B5 E6']],
    join: [[flame, 0.7, 0.08, 'x'], [clink, 0.6, 0.04, '. A6'], [goblet, 1, 0.07, '. A5']],
    bigJoin: [[flame, 1, 0.1, 'A6 -'], [celesta, 0.8, 0.07, '. A4'], [goblet, 0.8, 0.07, '. A5 E6 A6']],
    refuse: [[clink, 1, 0.07, 'F#4 E4']],
    // A turntable's ratchet, ice that breaks, and a dead end.
    shuffle: [[clink, 1, 0.045, 'A4 B4 C#5 E5 A5']],
    good: [[flame, 0.5, 0.07, 'A7'], [clink, 1, 0.03, 'E7 A6 C#7 F#6 B6 E6 . A6']],
    bad: [[celesta, 1, 0.16, 'C#5 F#4']],
    unpick: [[clink, 1, 0.05, 'E6 B5 E5']],
    hint: [[rim, 1, 0.3, 'E6'], [celesta, 0.6, 0.1, 'B5 E6']],
    tick: [[clink, 1, 0.03, 'B6']],
    lose: [[celesta, 1, 0.22, 'E5 C#5 A4 F#4'], [rim, 0.5, 0.22, '. . F#4+C#5 - -']],
    record: [[goblet, 1, 0.08, 'E5 A5 C#6 E6 A6']],
    win: [
      [celesta, 0.8, 0.06, 'E4 A4 C#5 E5 A5 B5 C#6 E6'],
      [goblet, 0.7, 0.12, '. . . . A5+E6 . C#6 A6'],
      [rim, 0.4, 0.24, '. A4+E5 - - -'],
    ],
  },
};
