import { at } from '../../logic/helpers/at';
import type { Instrument } from './synth';

/**
 * A bar is a row of steps. Each is `.` (rest), `-` (hold), pitches (`F#4`, `G3+Bb3`), digits that pick
 * notes of the bar's chord (`1`, `345`), or a drum's stroke: `x` firm, `o` light. An empty bar is silent.
 */
interface Track {
  instrument: Instrument;
  level: number;
  /** From -1, left, to 1. */
  pan?: number;
  /** The share sent to the echo. */
  echo?: number;
  /** How far above the written notes it sounds. */
  octaves?: number;
  /** Repeated until the song is full. */
  bars: string[];
}

export interface Score {
  beatsPerMinute: number;
  beatsPerBar: number;
  stepsPerBeat: number;
  /** How late the steps between beats come, in steps. */
  swing: number;
  /** One a bar: two pitches for the bass, then the harmony. */
  chords: string[];
  tracks: Track[];
}

/** A note of a row, timed in steps. */
interface Stroke {
  step: number;
  steps: number;
  /** A MIDI note number. */
  pitch: number;
  strength: number;
}

/** A note of a score, timed in seconds too. */
export interface Note extends Stroke {
  track: number;
  start: number;
  seconds: number;
}

/** A number of bars, filled with a pattern over and over. */
export function fill(count: number, ...pattern: string[]): string[] {
  return Array.from({ length: count }, (_, bar) => at(pattern, bar % pattern.length));
}

export const rest = (count: number): string[] => fill(count, '');

export function loopSeconds({ chords, beatsPerBar, beatsPerMinute }: Score): number {
  return (chords.length * beatsPerBar * 60) / beatsPerMinute;
}

/** One pass of the loop, in order of time. */
export function readNotes(score: Score): Note[] {
  return score.tracks.flatMap((_, track) => readTrack(score, track)).sort((a, b) => a.start - b.start);
}

export function readRow(symbols: string[], drumPitch: number): Stroke[] {
  return symbols.flatMap((symbol, step) => {
    if (symbol === '.' || symbol === '-') return [];
    let steps = 1;
    while (symbols[step + steps] === '-') steps++;
    const pitches = symbol === 'x' || symbol === 'o' ? [drumPitch] : symbol.split('+').map(pitchOf);
    return pitches.map((pitch) => ({ step, steps, pitch, strength: symbol === 'o' ? 0.5 : 1 }));
  });
}

function readTrack(score: Score, track: number): Note[] {
  const { beatsPerMinute, beatsPerBar, stepsPerBeat, swing, chords } = score;
  const { bars, instrument, octaves = 0 } = at(score.tracks, track);
  const stepsPerBar = beatsPerBar * stepsPerBeat;
  const stepSeconds = 60 / beatsPerMinute / stepsPerBeat;
  const symbols = chords.flatMap((chord, index) => {
    const bar = at(bars, index % bars.length);
    return bar ? bar.split(/ +/).map((symbol) => spell(symbol, chord)) : fill(stepsPerBar, '.');
  });
  return readRow(symbols, instrument.root).map(({ step, steps, pitch, strength }) => {
    const onBeat = step % stepsPerBeat === 0;
    return {
      track,
      step,
      steps,
      start: (step + (onBeat ? 0 : swing)) * stepSeconds,
      seconds: steps * stepSeconds,
      pitch: pitch + octaves * 12,
      strength: strength * (step % stepsPerBar === 0 ? 1 : onBeat ? 0.88 : 0.76),
    };
  });
}

/** Turns digits into the chord's pitches. */
function spell(symbol: string, chord: string): string {
  if (!/^\d+$/.test(symbol)) return symbol;
  return Array.from(symbol, (digit) => at(chord.split(' '), Number(digit) - 1)).join('+');
}

function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new SyntaxError(`Not a pitch: ${name}`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 'C.D.EF.G.A.B'.indexOf(letter) + shift + 12 * (Number(octave) + 1);
}
