import { fill, rest, type Score } from '../../../platform/sound/score';
import { cello, pizzicato, pluckedCello, violin } from './instruments';

const Bb = 'Bb2 F3 Bb3 D4 F4';
const BbOverD = 'D3 Bb2 Bb3 D4 F4';
const Cm = 'C3 G2 C4 Eb4 G4';
const C7 = 'C3 G2 Bb3 E4 G4';
const Dm = 'D3 A2 A3 D4 F4';
const D7 = 'D3 A2 A3 C4 F#4';
const Eb = 'Eb3 Bb2 Bb3 Eb4 G4';
const F = 'F2 C3 A3 C4 F4';
const FOverA = 'A2 F3 A3 C4 F4';
const F7 = 'F2 C3 A3 C4 Eb4';
const Gm = 'G2 D3 Bb3 D4 G4';

/** The A section asks a question, and then answers it. */
const QUESTION_CHORDS = [Bb, FOverA, Gm, Dm, Eb, BbOverD, C7, F];
const ANSWER_CHORDS = [Bb, FOverA, Gm, Dm, Eb, Cm, F7, Bb];
const B_CHORDS = [Gm, Cm, F, Bb, Eb, D7, Gm, F7];

const OPENING = [
  'F5 . D5 . Bb4 C5 D5 Bb4',
  'C5 . F5 . F4 . . .',
  'D5 . Bb4 . G4 A4 Bb4 G4',
  'A4 . D5 . F5 . . .',
];
const QUESTION = [
  'G5 . G5 F5 Eb5 . G5 .',
  'F5 . F5 Eb5 D5 . F5 .',
  'E5 . G5 . C5 D5 E5 C5',
  'F5 . C5 . A4 . . .',
];
const VARIATION = [
  'F5 - D5 F5 Bb5 A5 G5 F5',
  'F5 - C5 - A5 - . .',
  'G5 - D5 G5 Bb5 A5 G5 D5',
  'F5 - A5 - D5 - . .',
];
const ANSWER = [
  'Eb5 F5 G5 A5 Bb5 - G5 .',
  'C6 - G5 F5 Eb5 - C5 .',
  'A4 C5 F5 Eb5 C5 D5 Eb5 A4',
  'Bb4 - - - . . . .',
];
const B_TUNE = [
  'D4 - - - Bb3 - G3 -',
  'Eb4 - - - - D4 C4 Bb3',
  'C4 - - - A3 - F3 -',
  'D4 - - - - C4 Bb3 A3',
  'Bb3 - - - G3 - Eb4 -',
  'D4 - - C4 A3 - F#3 -',
  'G3 - Bb3 - D4 - G4 -',
  'F4 - - - Eb4 - C4 -',
];
/** Long notes over the tune when it returns. */
const DESCANT = 'Bb5 A5 G5 F5 Eb5 G5 F5 D5'.split(' ').map((pitch) => `${pitch} - - - - - - .`);

const OFF_BEATS = fill(16, '. . 45 . . . 34 .', '. . 45 . . 3 4 5');

/** A gavotte in B flat for string quartet, mostly plucked. The cello takes up its bow for a middle in G minor. */
export const gavotte: Score = {
  beatsPerMinute: 112,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0,
  chords: [...QUESTION_CHORDS, ...ANSWER_CHORDS, ...B_CHORDS, ...ANSWER_CHORDS],
  tracks: [
    {
      instrument: pizzicato,
      level: 0.22,
      pan: -0.2,
      echo: 0.16,
      bars: [...OPENING, ...QUESTION, ...rest(16), ...OPENING, ...ANSWER],
    },
    {
      instrument: violin,
      level: 0.095,
      pan: -0.3,
      echo: 0.16,
      bars: [...rest(8), ...VARIATION, ...ANSWER, ...rest(16)],
    },
    { instrument: violin, level: 0.035, pan: 0.3, echo: 0.3, bars: [...rest(24), ...DESCANT] },
    { instrument: cello, level: 0.105, pan: 0.25, echo: 0.12, bars: [...rest(16), ...B_TUNE, ...rest(8)] },
    {
      instrument: pizzicato,
      level: 0.08,
      pan: -0.4,
      echo: 0.2,
      octaves: 1,
      bars: [...rest(16), ...fill(8, '. 5 4 5 3 5 4 5', '. 5 4 5 3 4 5 .'), ...rest(8)],
    },
    { instrument: pizzicato, level: 0.09, pan: 0.4, bars: [...OFF_BEATS, ...rest(8), ...OFF_BEATS.slice(8)] },
    { instrument: pluckedCello, level: 0.17, pan: 0.1, bars: ['1 - . . 2 - . .', '1 - . . 2 . 1 .'] },
  ],
};
