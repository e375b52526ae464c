import { bass, bell, harp } from '../instruments';
import type { Score } from '../score';
import type { Instrument } from '../synth';

// prettier-ignore
const pad: Instrument = { root: 60, attack: 0.5, release: 0.3, overtones: [[0.998, 0.6, 1.6], [1.002, 0.3, 1.6], [2.003, 0.25, 1.3], [2.996, 0.08, 1]] };

const D = 'D2 A2 A3 C#4 F#4';
const Em = 'E2 B2 G3 D4 E4';
const FSharpM = 'F#2 C#3 A3 C#4 E4';
const G = 'G2 D3 B3 D4 F#4';
const Gm = 'G2 D3 Bb3 D4 G4';
const A = 'A2 E3 A3 C#4 E4';
const Bm = 'B2 F#3 A3 D4 F#4';

/** A slow waltz in D major: a music box over a harp and held chords, with no drums. */
export const night: Score = {
  beatsPerMinute: 72,
  beatsPerBar: 3,
  stepsPerBeat: 2,
  swing: 0,
  chords: [D, Bm, G, A, FSharpM, Bm, Em, A, G, A, FSharpM, Bm, G, Gm, D, A],
  tracks: [
    {
      instrument: bell,
      level: 0.16,
      echo: 0.32,
      bars: [
        'F#5 -   -   -   A5  -',
        'D5  -   -   -   .   .',
        'B4  -   D5  -   F#5 -',
        'E5  -   -   -   .   .',
        'C#5 -   -   E5  A5  -',
        'F#5 -   -   -   D5  -',
        'G5  -   F#5 -   D5  -',
        'E5  -   -   -   .   A5',
        'B5  -   -   -   A5  G5',
        'A5  -   -   -   E5  -',
        'A5  -   -   F#5 E5  -',
        'D5  -   -   -   .   F#5',
        'G5  -   -   -   B4  D5',
        'E5  -   -   D5  Bb4 -',
        'A4  -   -   -   F#5 -',
        'E5  -   -   -   .   .',
      ],
    },
    { instrument: harp, level: 0.08, pan: -0.4, echo: 0.25, bars: ['. 2 3 4 5 -', '. 2 3 5 4 -'] },
    { instrument: pad, level: 0.05, pan: 0.4, bars: ['345 - - - - -'] },
    { instrument: bass, level: 0.12, bars: ['1 - - - - -'] },
  ],
};
