import { bell, chip, harp } from '../../../platform/sound/instruments';
import { arcade } from '../../../platform/sound/songs/arcade';
import type { WorldSounds } from '../../../platform/sound/WorldSounds';
import { coin, cricket, droplet, frog, leaves, ocarina } from './instruments';
import { nocturne } from './nocturne';

/** Coins, leaves and the pond. The coins play a major chord, which from G is in the nocturne's key. */
// prettier-ignore
export const gardenSounds: WorldSounds = {
  music: nocturne,
  effects: {
    coin: [[coin, 1, 0.03, 'G5']],
    click: [[droplet, 1, 0.03, 'B5']],
    token: [[leaves, 0.5, 0.08, 'x o'], [harp, 1, 0.04, 'E4 G4 B4 E5 G5'], [bell, 0.7, 0.1, '. . B5+E6']],
    eat: [[droplet, 1, 0.06, 'E5 B5 E6'], [coin, 0.6, 0.06, '. . . G6 B6']],
    hint: [[cricket, 0.3, 0.07, 'x o'], [ocarina, 1, 0.07, '. B5 E6']],
    good: [[coin, 1, 0.05, 'G5 B5 D6 G6 D6 G6']],
    death: [[leaves, 0.8, 0.1, 'x o'], [ocarina, 1, 0.1, 'B5 G5 E5 B4 -'], [frog, 1, 0.1, '. . . . . . E3']],
    level: [[harp, 1, 0.06, 'G3 D4 G4 B4 D5'], [ocarina, 0.7, 0.1, '. . . G5 B5 D6 -']],
    // A stream, a switch, a burrow, a sleeper that stirs, and Echo.
    move: [[droplet, 1, 0.045, 'G5 D6 B5 G6'], [leaves, 0.3, 0.09, 'x o']],
    pick: [[frog, 0.7, 0.06, 'D4'], [harp, 1, 0.06, '. G4+D5']],
    bigJoin: [[leaves, 0.7, 0.09, 'x o x'], [harp, 1, 0.045, 'G3 B3 D4 G4 B4 D5 G5']],
    join: [[ocarina, 0.7, 0.04, 'D5 G4 D4'], [droplet, 1, 0.04, '. . . G5']],
    bad: [[leaves, 0.5, 0.06, 'x x'], [frog, 1, 0.09, 'G3 D4']],
    shuffle: [[bell, 1, 0.12, 'E6 B5'], [bell, 0.4, 0.12, '. . E6 B5']],
    // An owl.
    lose: [[ocarina, 1, 0.14, 'B4 - . G4 . E4 - - -'], [harp, 0.5, 0.14, '. . . . . E3+B3 - -']],
    record: [[coin, 0.8, 0.05, 'D6 G6 B5 D6 G6 B6'], [bell, 1, 0.15, 'G5 D6 G6']],
    win: [
      [ocarina, 0.8, 0.1, 'D5 G5 B5 D6 . B5 D6 - - -'],
      [harp, 0.7, 0.1, 'G3 D4 G4 B4 . . G3+D4+B4 - - -'],
      [coin, 0.5, 0.055, '. . . . . . . . . . . G6 D6 B6 G6 B5 D6 G6 B6'],
    ],
  },
};

/** The arcade look is a cabinet, with one chip for its voice. */
export const cabinetSounds: WorldSounds = {
  music: arcade,
  effects: {
    coin: [[chip, 1, 0.02, 'C5']],
    click: [[chip, 1, 0.015, 'E5']],
    token: [[chip, 1, 0.04, 'A4 E5 A5 C5 G5 C6']],
    eat: [[chip, 1, 0.04, 'E5 A5 E6']],
    hint: [[chip, 1, 0.06, 'A5 . E6']],
    good: [[chip, 1, 0.05, 'C5 E5 G5 C6 -']],
    death: [[chip, 1, 0.09, 'E5 C5 A4 E4 . A3 -']],
    level: [[chip, 1, 0.08, 'C5 G5 E5 C6 - -']],
    move: [[chip, 1, 0.02, 'C5 E5 G5']],
    pick: [[chip, 1, 0.04, 'G4 G5']],
    bigJoin: [[chip, 1, 0.035, 'C4 E4 G4 C5 E5 G5 C6']],
    join: [[chip, 1, 0.025, 'C6 G5 C5 C6']],
    bad: [[chip, 1, 0.06, 'A4 . A5']],
    shuffle: [
      [chip, 1, 0.07, 'E6 B5'],
      [chip, 0.4, 0.07, '. . E6 B5'],
    ],
    lose: [[chip, 1, 0.18, 'E5 D5 B4 E4+A4 - -']],
    record: [[chip, 1, 0.06, 'G5 C6 G5 C6 E6 -']],
    win: [[chip, 1, 0.09, 'C5 E5 G5 C6 . G5 A5 B5 C5+E5+C6 - - -']],
  },
};
