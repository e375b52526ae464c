import { bass, bell, block, harp, marimba, shaker } from '../instruments';
import type { Score } from '../score';

const G = 'G2 D3 G3 B3 D4';
const Am = 'A2 E3 G3 C4 E4';
const Bm = 'B2 F#2 F#3 B3 D4';
const C = 'C3 G2 G3 C4 E4';
const D = 'D3 A2 F#3 A3 D4';
const Em = 'E2 B2 G3 B3 E4';

/** A sunny stroll in G major: marimba over a harp, with bells for the second half. */
export const meadow: Score = {
  beatsPerMinute: 100,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0.16,
  chords: [G, Bm, C, D, G, Em, Am, D, C, D, Bm, Em, C, G, Am, D],
  tracks: [
    {
      instrument: marimba,
      level: 0.22,
      echo: 0.2,
      bars: [
        'B4  .   D5  G5  -   F#5 G5  .',
        'F#5 -   D5  .   B4  -   .   .',
        'C5  .   E5  G5  -   E5  A5  G5',
        'F#5 -   -   E5  D5  -   .   .',
        'B4  .   D5  G5  -   F#5 G5  A5',
        'B5  -   G5  .   E5  -   .   G5',
        'E5  .   C5  E5  -   D5  C5  B4',
        'A4  -   -   -   .   D5  E5  F#5',
        'G5  -   -   E5  -   .   G5  .',
        'A5  -   -   F#5 -   .   D5  .',
        'F#5 -   A5  B5  -   A5  F#5 D5',
        'E5  -   -   -   .   B4  D5  E5',
        'G5  -   -   E5  -   .   C5  .',
        'D5  -   G5  B4  -   .   D5  .',
        'C5  .   E5  A5  -   G5  E5  C5',
        'D5  -   -   -   .   .   A4  .',
      ],
    },
    {
      instrument: bell,
      level: 0.06,
      pan: 0.5,
      echo: 0.4,
      bars: [
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   A5  D6',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   .   .',
        '.   .   .   .   .   .   .   .',
        'E6  -   -   -   .   .   .   .',
        'D6  -   -   -   .   .   .   .',
        'D6  -   -   -   .   .   .   .',
        'B5  -   -   -   G5  -   -   -',
        'C6  -   -   -   .   .   .   .',
        'B5  -   -   -   .   .   .   .',
        'A5  -   -   -   C6  -   -   -',
        'A5  -   -   -   F#5 -   -   -',
      ],
    },
    {
      instrument: harp,
      level: 0.085,
      pan: -0.4,
      echo: 0.15,
      bars: ['. 3 45 . . 3 45 .', '. 3 45 . 3 4 5 4'],
    },
    { instrument: bass, level: 0.15, bars: ['1 - - . 2 - . .', '1 - - 1 2 - - .'] },
    { instrument: shaker, level: 0.04, pan: 0.3, bars: ['o o x o o o x o'] },
    { instrument: block, level: 0.05, pan: -0.2, bars: ['. . x . . . x .', '. . x . . o x .'] },
  ],
};
