import { bass, chip, marimba, shaker } from '../instruments';
import type { Score } from '../score';
import type { Instrument } from '../synth';

// prettier-ignore
const kick: Instrument = { root: 33, attack: 0.002, release: 0.1, overtones: [[1, 0.9, 0.07], [1.9, 0.6, 0.03], [3.7, 0.35, 0.012]] };
// prettier-ignore
const snare: Instrument = { root: 55, attack: 0.001, release: 0.1, overtones: [[1, 0.5, 0.03], [1.7, 0.3, 0.02]], noise: [0.7, 0.04] };

const Am = 'A2 A3 A3 C4 E4';
const C = 'C3 C4 G3 C4 E4';
const Dm = 'D2 D3 A3 D4 F4';
const E = 'E2 E3 G#3 B3 E4';
const Em = 'E2 E3 G3 B3 E4';
const F = 'F2 F3 A3 C4 F4';
const G = 'G2 G3 G3 B3 D4';

/** A bouncing chase in A minor: a soft square-wave lead, an octave-hopping bass and drums. */
export const arcade: Score = {
  beatsPerMinute: 126,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0,
  chords: [Am, F, C, G, Am, F, C, G, F, G, Em, Am, Dm, F, G, E],
  tracks: [
    {
      instrument: chip,
      level: 0.16,
      echo: 0.25,
      bars: [
        'A4  .   C5  E5  .   A5  .   E5',
        'G5  -   F5  .   C5  -   .   .',
        'G4  .   C5  E5  .   G5  .   E5',
        'E5  -   D5  .   B4  -   .   .',
        'A4  .   C5  E5  .   A5  .   B5',
        'C6  -   A5  .   F5  -   G5  A5',
        'G5  .   E5  C5  .   D5  E5  .',
        'D5  -   -   -   .   .   .   .',
        '.   A5  .   A5  G5  .   F5  .',
        'G5  -   -   D5  -   .   B4  D5',
        '.   G5  .   G5  E5  .   D5  .',
        'E5  -   -   C5  -   .   A4  C5',
        'D5  .   F5  A5  .   F5  D5  .',
        'C5  .   F5  A5  .   C6  A5  .',
        'B5  -   -   G5  -   .   D5  .',
        'E5  -   G#5 -   B5  .   E5  .',
      ],
    },
    {
      instrument: marimba,
      level: 0.09,
      pan: 0.5,
      echo: 0.3,
      bars: [
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   G5  D5  B4',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   G4  B4  D5  G5',
      ],
    },
    { instrument: chip, level: 0.045, pan: -0.45, bars: ['345 . . 345 . . 345 .', '. 345 . 345 . 3 4 5'] },
    { instrument: bass, level: 0.14, bars: ['1 . 2 1 . 1 2 .', '1 . 2 1 . 2 1 2'] },
    { instrument: kick, level: 0.2, bars: ['x . . . x . . .', 'x . . . x . . o'] },
    {
      instrument: snare,
      level: 0.085,
      bars: ['. . x . . . x .', '. . x . . . x .', '. . x . . . x .', '. . x . . o x x'],
    },
    { instrument: shaker, level: 0.055, pan: 0.3, bars: ['o x o x o x o x'] },
  ],
};
