import { block, marimba, shaker } from '../../../platform/sound/instruments';
import { fill, rest, type Score } from '../../../platform/sound/score';
import { clarinet, piano, saw, sparkle, tuba } from './instruments';

const Dm = 'D3 A2 A3 D4 F4';
const D7 = 'D3 A2 A3 C4 F#4';
const E7 = 'E3 B2 G#3 D4 E4';
const F = 'F2 C3 A3 C4 F4';
const Gm = 'G2 D3 Bb3 D4 G4';
const A7 = 'A2 E3 G3 C#4 E4';
const Bb7 = 'Bb2 F3 Ab3 D4 F4';
const Bbm = 'Bb2 F2 Bb3 Db4 F4';
const C7 = 'C3 G2 Bb3 C4 E4';

/** The A section lacks its last bar, which leads on to B or to A again. */
const A_CHORDS = [Dm, Dm, Gm, Gm, A7, A7, Dm, A7, Dm, D7, Gm, Gm, Bb7, A7, Dm];
const B_CHORDS = [F, F, C7, C7, Gm, C7, F, F, D7, D7, Gm, Bbm, F, E7, A7, A7];

const A_TUNE = [
  'A4 . G#4 A4 D5 .',
  'F5 - - E5 D5 .',
  'Bb4 . A4 Bb4 D5 .',
  'G5 - - F5 D5 .',
  'E5 . D#5 E5 G5 .',
  'C#5 . C5 C#5 E5 .',
  'D5 . F5 . A4 .',
  '. . E4 F4 G4 G#4',
  'A4 . G#4 A4 D5 .',
  'F#5 - - G5 A5 .',
  'Bb5 - - A5 G5 .',
  'D5 . C#5 D5 G5 .',
  'F5 - - D5 Ab4 .',
  'A4 . C#5 . E5 .',
  'D5 - - - . .',
  '',
];

const B_TUNE = [
  'A5 - - - G5 -',
  'F5 - - - C5 -',
  'E5 - - - G5 -',
  'Bb4 - - - . .',
  'Bb5 - - - A5 -',
  'G5 - - - E5 -',
  'F5 - - G5 A5 -',
  'C5 - - - . .',
  'D5 - F#5 - A5 -',
  'C6 - - - A5 -',
  'Bb5 - - - G5 -',
  'F5 - - - Db5 -',
  'C5 - F5 - A5 -',
  'G#5 - - - D5 -',
  'C#5 - E5 - G5 -',
  'A5 - . . . .',
];

/** One long note a bar, creeping under the tune when it returns. */
const UNDERTONE = 'D4 F4 G4 Bb4 A4 G4 F4 E4 F4 F#4 G4 Bb4 Ab4 G4 F4 E4'
  .split(' ')
  .map((pitch) => `${pitch} - - - - .`);

/** A sly waltz in D minor. A clarinet tiptoes in, a musical saw sings in the major, and a marimba steals the tune. */
export const waltz: Score = {
  beatsPerMinute: 138,
  beatsPerBar: 3,
  stepsPerBeat: 2,
  swing: 0.14,
  chords: [...A_CHORDS, C7, ...B_CHORDS, ...A_CHORDS, A7],
  tracks: [
    { instrument: clarinet, level: 0.14, echo: 0.12, bars: [...A_TUNE, ...rest(32)] },
    { instrument: saw, level: 0.095, echo: 0.25, bars: [...rest(16), ...B_TUNE, ...rest(16)] },
    { instrument: marimba, level: 0.12, pan: 0.2, echo: 0.15, octaves: 1, bars: [...rest(32), ...A_TUNE] },
    { instrument: clarinet, level: 0.06, pan: -0.2, bars: [...rest(32), ...UNDERTONE] },
    {
      instrument: sparkle,
      level: 0.05,
      pan: 0.5,
      echo: 0.4,
      octaves: 2,
      bars: [...rest(15), '. . 3 4 5 .', ...fill(16, '', '', '', '. . 3 4 5 4'), ...rest(15), '. . 5 4 3 .'],
    },
    { instrument: piano, level: 0.07, pan: -0.35, bars: [...fill(7, '. . 345 . 345 .'), '. . 345 . . .'] },
    { instrument: tuba, level: 0.14, bars: ['1 - . . . .', '1 - . . . .', '1 - . . . .', '1 - . . 2 .'] },
    { instrument: shaker, level: 0.035, pan: 0.3, bars: ['. . x . o .', '. . x o x .'] },
    { instrument: block, level: 0.06, pan: 0.4, bars: [...rest(7), '. . . . x o'] },
  ],
};
