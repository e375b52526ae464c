import { marimba } from '../../../platform/sound/instruments';
import { fill, rest, type Score } from '../../../platform/sound/score';
import { clack, rosewood, rub, thumbPiano } from './instruments';

const C6 = 'C3 G2 G3 A3 E4';
const C9 = 'C3 G2 Bb3 D4 E4';
const Dm7 = 'D3 A2 A3 C4 F4';
const D9 = 'D3 A2 F#3 C4 E4';
const Em7 = 'E3 B2 G3 B3 D4';
const E7 = 'E3 B2 G#3 D4 E4';
const F6 = 'F2 C3 A3 D4 F4';
const Fm6 = 'F2 C3 Ab3 D4 F4';
const G7 = 'G2 D3 F3 B3 D4';
const Am7 = 'A2 E3 G3 C4 E4';
const A7 = 'A2 E3 G3 C#4 E4';

const A_CHORDS = [C6, C9, F6, Fm6, Em7, A7, D9, G7, C6, C9, F6, Fm6, C6, D9, G7, C6];
const B_CHORDS = [E7, E7, Am7, Am7, D9, D9, Dm7, G7];

const OPENING = [
  '. E5 G5 A5 - G5 E5 .',
  'D5 - - C5 Bb4 - . .',
  '. A4 C5 D5 - C5 A4 .',
  'Ab4 - - C5 D5 - . .',
];
const A_TUNE = [
  ...OPENING,
  '. G4 B4 D5 E5 - G5 .',
  'E5 - - C#5 A4 - . .',
  '. F#4 A4 C5 E5 - D5 C5',
  'D5 - - - . G4 B4 D5',
  ...OPENING,
  'E5 - G5 C6 - A5 G5 .',
  'A5 - - F#5 E5 - D5 .',
  'F5 - D5 B4 - G4 A4 B4',
  'C5 - - - . . . .',
];
/** A second pair of mallets joins the tune's second half. */
const SECOND_VOICE = [
  '. C5 E5 E5 - E5 C5 .',
  'Bb4 - - G4 G4 - . .',
  '. F4 A4 A4 - A4 F4 .',
  'F4 - - Ab4 Ab4 - . .',
  'C5 - E5 E5 - E5 E5 .',
  'F#5 - - D5 C5 - A4 .',
  'D5 - B4 G4 - . F4 F4',
  'E4 - - - . G4 A4 C5',
];
const B_TUNE = [
  'B5 - - G#5 - - E5 .',
  '. D5 E5 G#5 B5 - G#5 .',
  'A5 - - E5 - - C5 .',
  '. A4 C5 E5 G5 E5 . .',
  'A5 - - F#5 - - E5 .',
  '. C5 D5 F#5 A5 - F#5 .',
  'F5 - - A5 - - C6 .',
  'B5 - G5 . D5 - . .',
];

/** A lazy swing in C major, all on wood: marimbas high and low, and a thumb piano for the bridge. */
export const catnap: Score = {
  beatsPerMinute: 80,
  beatsPerBar: 4,
  stepsPerBeat: 2,
  swing: 0.32,
  chords: [...A_CHORDS, ...B_CHORDS],
  tracks: [
    { instrument: marimba, level: 0.2, echo: 0.12, bars: [...A_TUNE, ...rest(8)] },
    { instrument: marimba, level: 0.09, pan: 0.4, bars: [...rest(8), ...SECOND_VOICE, ...rest(8)] },
    { instrument: thumbPiano, level: 0.15, pan: 0.15, echo: 0.22, bars: [...rest(16), ...B_TUNE] },
    {
      instrument: rosewood,
      level: 0.055,
      pan: -0.4,
      bars: [...fill(16, '. . 345 . . . 345 .', '. . 345 . . 345 - .'), ...fill(8, '. 3 45 . . 3 45 .')],
    },
    { instrument: rosewood, level: 0.17, bars: ['1 - - . 2 - - .', '1 - - . 2 - 1 .'] },
    { instrument: rub, level: 0.04, pan: 0.35, bars: ['. . x o . . x o'] },
    { instrument: clack, level: 0.03, pan: -0.25, bars: [...rest(3), '. . . . . . G5 D5'] },
  ],
};
