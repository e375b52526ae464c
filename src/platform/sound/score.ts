import { at } from '../../logic/helpers/at';
import { INSTRUMENTS } from './instruments';

/**
 * A bar is a row of eighth notes. Each is `.` (rest), `-` (hold), a pitch (`F#4`, `Bb3`), digits that pick
 * notes of the bar's chord (`1`, `345`), or a drum's stroke: `x` firm, `o` light.
 */
interface Track {
  instrument: keyof typeof INSTRUMENTS;
  level: number;
  /** From -1, left, to 1. */
  pan?: number;
  /** The share sent to the echo. */
  echo?: number;
  /** Repeated until the song is full. */
  bars: string[];
}

export interface Score {
  beatsPerMinute: number;
  beatsPerBar: number;
  /** How late every second eighth comes, in eighths. */
  swing: number;
  /** One a bar: two pitches for the bass, then the harmony. */
  chords: string[];
  tracks: Track[];
}

export interface Note {
  track: number;
  start: number;
  seconds: number;
  /** A MIDI note number. */
  pitch: number;
  strength: number;
}

export function loopSeconds({ chords, beatsPerBar, beatsPerMinute }: Score): number {
  return (chords.length * beatsPerBar * 60) / beatsPerMinute;
}

/** One pass of the loop, in order of time. */
export function readNotes(score: Score): Note[] {
  return score.tracks.flatMap((_, track) => readTrack(score, track)).sort((a, b) => a.start - b.start);
}

function readTrack(score: Score, track: number): Note[] {
  const { bars, instrument } = at(score.tracks, track);
  const stepsPerBar = score.beatsPerBar * 2;
  const stepSeconds = 30 / score.beatsPerMinute;
  const steps = score.chords.flatMap((_, bar) => at(bars, bar % bars.length).split(/ +/));
  return steps.flatMap((symbol, step) => {
    let length = 1;
    while (steps[step + length] === '-') length++;
    const offBeat = step % 2;
    const start = (step + offBeat * score.swing) * stepSeconds;
    const accent = step % stepsPerBar === 0 ? 1 : offBeat ? 0.76 : 0.88;
    const strength = symbol === 'o' ? accent / 2 : accent;
    const chord = at(score.chords, Math.floor(step / stepsPerBar));
    return pitchesOf(symbol, chord, INSTRUMENTS[instrument].root).map((pitch) => ({
      track,
      start,
      seconds: length * stepSeconds,
      pitch,
      strength,
    }));
  });
}

function pitchesOf(symbol: string, chord: string, drumPitch: number): number[] {
  if (symbol === '.' || symbol === '-') return [];
  if (symbol === 'x' || symbol === 'o') return [drumPitch];
  if (!/^\d+$/.test(symbol)) return [pitchOf(symbol)];
  return Array.from(symbol, (digit) => pitchOf(at(chord.split(' '), Number(digit) - 1)));
}

function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new SyntaxError(`Not a pitch: ${name}`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 'C.D.EF.G.A.B'.indexOf(letter) + shift + 12 * (Number(octave) + 1);
}
