import { bass, bell, harp } from '../../../platform/sound/instruments';
import { fill, rest, type Score } from '../../../platform/sound/score';
import { cricket, droplet, frog, ocarina } from './instruments';

const Em = 'E2 B2 G3 B3 E4';
const F = 'F2 C3 A3 C4 F4';
const G = 'G2 D3 G3 B3 D4';
const Am = 'A2 E3 A3 C4 E4';
const B7 = 'B2 F#3 A3 B3 D#4';
const C = 'C3 G2 G3 C4 E4';
const Cm = 'C3 G2 G3 C4 Eb4';
const D = 'D3 A2 A3 D4 F#4';

const OPENING_CHORDS = [Em, C, Am, B7];
const A_CHORDS = [...OPENING_CHORDS, Em, G, Am, B7, ...OPENING_CHORDS, Em, F, B7, Em];
const B_CHORDS = [C, D, G, Em, C, Cm, G, B7];

const OPENING = [
  'B4 . E5 G5 . E5 B5 - - G5 . .',
  'G5 A5 G5 E5 . C5 E5 - - . . .',
  'A4 . C5 E5 . C5 A5 - - E5 . .',
  'F#5 G5 F#5 D#5 . B4 F#5 - - . . .',
];
const A_TUNE = [
  ...OPENING,
  'B4 . E5 G5 . E5 B5 - - G5 . .',
  'B5 C6 B5 G5 . D5 G5 - - B5 . .',
  'A5 . E5 C5 . E5 A5 G5 F#5 E5 . C5',
  'B4 - - D#5 . F#5 B5 . . . . .',
  ...OPENING,
  'G5 F#5 E5 B4 . E5 G5 . A5 B5 . .',
  'C6 - - A5 . F5 C5 . F5 A5 . .',
  'B5 . A5 F#5 . D#5 B4 . D#5 F#5 G5 F#5',
  'E5 - - - - - . . . . . .',
];
const B_TUNE = [
  'E5 - - - - - G5 - - C6 - -',
  'A5 - - - - - F#5 - - D5 - -',
  'D5 - - G5 - A5 B5 - - D6 - -',
  'B5 - - - - - G5 - - . . .',
  'E5 - - G5 - - C6 - - - - B5',
  'C6 - - G5 - - Eb5 - - - - -',
  'D5 - - B4 - D5 G5 - - B5 - -',
  'A5 - - F#5 - - D#5 - - . . .',
];

const TIPTOE = '. . 4 5 . 4 . . 4 5 . 3';
const ROLLING = '. 2 3 4 5 4 3 4 5 4 3 2';

/** A nimble nocturne in E minor: an ocarina darts over a harp, bells sing in the major, and the pond has four bars. */
export const nocturne: Score = {
  beatsPerMinute: 104,
  beatsPerBar: 4,
  stepsPerBeat: 3,
  swing: 0,
  chords: [...A_CHORDS, ...B_CHORDS, ...OPENING_CHORDS],
  tracks: [
    { instrument: ocarina, level: 0.11, echo: 0.2, bars: [...A_TUNE, ...rest(12)] },
    { instrument: bell, level: 0.14, echo: 0.3, bars: [...rest(16), ...B_TUNE, ...rest(4)] },
    {
      instrument: droplet,
      level: 0.13,
      pan: 0.45,
      echo: 0.4,
      octaves: 2,
      bars: [
        ...fill(16, '', '. . . . . . . . . 5 4 3'),
        ...rest(8),
        ...fill(4, '5 . . 3 . 4 . . 5 . . .', '4 . 5 . . 3 . . . 3 4 5'),
      ],
    },
    {
      instrument: harp,
      level: 0.085,
      pan: -0.4,
      echo: 0.15,
      bars: [...fill(8, TIPTOE), ...fill(16, ROLLING), ...fill(4, '. . 34 45 . 34 . . 34 45 . 34')],
    },
    { instrument: bass, level: 0.14, bars: ['1 - . . . 1 2 - . . . .', '1 - . . . 1 2 - . 1 - .'] },
    {
      instrument: cricket,
      level: 0.02,
      pan: 0.6,
      bars: ['. . . x o . . . . x o .', '. . . x o o . . . . . .'],
    },
    { instrument: frog, level: 0.05, pan: -0.5, bars: [...rest(3), '. . . . . . . . . B3 . B3'] },
  ],
};
