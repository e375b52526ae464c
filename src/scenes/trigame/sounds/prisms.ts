import { bass } from '../../../platform/sound/instruments';
import { fill, rest, type Score } from '../../../platform/sound/score';
import { celesta, clink, goblet, rim } from './instruments';

const A = 'A2 E3 E4 A4 B4 C#5';
const B = 'B2 F#3 D#4 F#4 B4 C#5';
const BOverA = 'A2 F#3 F#4 B4 C#5 D#5';
const CSharpM = 'C#3 G#2 E4 G#4 B4 C#5';
const E = 'E3 B2 E4 G#4 B4 E5';
const FSharpM = 'F#2 C#3 F#4 A4 C#5 E5';
const GSharpM = 'G#2 D#3 D#4 F#4 G#4 B4';

const A_CHORDS = [A, BOverA, A, BOverA, FSharpM, GSharpM, A, B];
const B_CHORDS = [CSharpM, GSharpM, A, E, FSharpM, CSharpM, FSharpM, B];

const A_TUNE = [
  'E5 - - - A5 - B5 - C#6 -',
  'D#6 - - - - - B5 - - -',
  'C#6 - - - A5 - E5 - A5 -',
  'F#5 - - - - - . . . .',
  'A5 - - - C#6 - E6 - C#6 -',
  'B5 - - - G#5 - D#5 - F#5 -',
  'E5 - - - A5 - C#6 - B5 -',
  'F#5 - - - - - . . . .',
];
const B_TUNE = [
  'G#5 . E5 G#5 C#6 . B5 . G#5 .',
  'F#5 . D#5 F#5 B5 . G#5 - . .',
  'E5 . C#5 E5 A5 . B5 . C#6 .',
  'B5 - - - G#5 . E5 - . .',
  'A5 . F#5 A5 C#6 . E6 . C#6 .',
  'B5 . G#5 B5 E6 . C#6 - . .',
  'C#6 B5 A5 . F#5 . E5 . F#5 A5',
  'F#5 - - - D#5 . B4 - . .',
];

const TURNING = fill(8, '3 4 6 4 5 6 3 5 6 4', '3 4 6 4 5 6 5 . 4 .');

/** Five beats a bar in A Lydian: goblets ring over a turning celesta, which has the middle to itself. */
export const prisms: Score = {
  beatsPerMinute: 108,
  beatsPerBar: 5,
  stepsPerBeat: 2,
  swing: 0,
  chords: [...A_CHORDS, ...B_CHORDS, ...A_CHORDS],
  tracks: [
    { instrument: goblet, level: 0.14, echo: 0.3, bars: [...A_TUNE, ...rest(16)] },
    { instrument: celesta, level: 0.13, pan: -0.15, echo: 0.3, bars: [...rest(8), ...B_TUNE, ...rest(8)] },
    { instrument: rim, level: 0.09, echo: 0.25, bars: [...rest(16), ...A_TUNE] },
    {
      instrument: goblet,
      level: 0.055,
      pan: 0.5,
      echo: 0.4,
      octaves: 1,
      bars: [...rest(16), ...fill(8, '', '. . . 6 . . 3 . . .', '', '. . . . 6 5 4 . 3 .')],
    },
    { instrument: celesta, level: 0.055, pan: -0.4, echo: 0.2, bars: [...TURNING, ...rest(8), ...TURNING] },
    {
      instrument: rim,
      level: 0.035,
      pan: 0.4,
      bars: [...rest(8), ...fill(8, '346 - - - - - - - - .'), ...rest(8)],
    },
    { instrument: bass, level: 0.11, bars: ['1 - - - - - 2 - - -'] },
    { instrument: clink, level: 0.02, pan: 0.6, echo: 0.3, octaves: 2, bars: ['', '. . . . . . 3 . 4 3'] },
  ],
};
