import { Random } from '../../logic/core/Random';

/** A sine wave within a sound: its frequency as a multiple of the note's, its level, and its decay time. */
type Overtone = [multiple: number, level: number, seconds: number];

/** From a `focus` of 0, an even hiss, it gathers round the note's pitch, and is a whistle near 1. */
type Noise = [level: number, seconds: number, focus?: number];

export interface Instrument {
  /** The MIDI note of a drum's stroke, and of the one sample that a song plays faster or slower. */
  root: number;
  attack: number;
  /** The decay time once a note is let go. */
  release: number;
  overtones: Overtone[];
  noise?: Noise;
  /** A note begins this far from its pitch, and settles on it. */
  slide?: [semitones: number, seconds: number];
  /** In semitones. */
  vibrato?: number;
}

/** A wave's turn from one sample to the next, in radians, at a sample of the note. */
type Pace = (index: number) => number;

export const SAMPLE_RATE = 32_000;
const LONGEST_SECONDS = 3.5;
/** After this many decay times, a sound is too faint to matter. */
export const DECAYS = 6;
/** The pitch is worked out once in so many samples. */
const BLOCK = 64;
/** About 11 kHz. Anything higher would fold back out of tune when a sample is played faster. */
const FASTEST_PACE = 2.2;
const VIBRATO_HERTZ = 5.4;

/** One note, which rings out unless it is let go after `held` seconds. */
export function synthesize(instrument: Instrument, pitch: number, held = LONGEST_SECONDS): Float32Array {
  const { attack, release, overtones, noise } = instrument;
  const slowestDecay = Math.max(noise?.[1] ?? 0, ...overtones.map(([, , seconds]) => seconds));
  const seconds = Math.min(slowestDecay * DECAYS, held + release * DECAYS, LONGEST_SECONDS);
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  const pace = paceOf(instrument, pitch);
  for (const overtone of overtones) addSine(samples, pace, overtone);
  if (noise) addNoise(samples, pace, noise);

  const { length } = samples;
  const damping = decayOf(release);
  for (let index = 0, level = 1; index < length; index++) {
    if (index > held * SAMPLE_RATE) level *= damping;
    const fadeIn = index / (attack * SAMPLE_RATE);
    const fadeOut = (length - index) / (length / 4);
    samples[index] = (samples[index] ?? 0) * level * Math.min(1, fadeIn, fadeOut);
  }
  return samples;
}

/** It needs no audio context, so a sound can be ready before the first gesture. */
export function toBuffer(samples: Float32Array): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

const decayOf = (seconds: number): number => Math.exp(-1 / (seconds * SAMPLE_RATE));

function paceOf({ slide: [semitones, settling] = [0, 1], vibrato = 0 }: Instrument, pitch: number): Pace {
  return (index) => {
    const time = index / SAMPLE_RATE;
    // As a player's does, the vibrato grows once the note has begun.
    const waver = vibrato * Math.min(1, time * 2) * Math.sin(2 * Math.PI * VIBRATO_HERTZ * time);
    const bent = pitch + semitones * Math.exp(-time / settling) + waver;
    return (2 * Math.PI * 440 * 2 ** ((bent - 69) / 12)) / SAMPLE_RATE;
  };
}

/** Turning a point round a shrinking circle is far cheaper than `Math.sin` for each sample. */
function addSine(samples: Float32Array, pace: Pace, [multiple, level, seconds]: Overtone): void {
  if (pace(0) * multiple > FASTEST_PACE) return;
  const decay = decayOf(seconds);
  const end = Math.min(samples.length, seconds * (DECAYS + 2) * SAMPLE_RATE);
  let [x, y, cos, sin] = [level, 0, 0, 0];
  for (let index = 0; index < end; index++) {
    if (index % BLOCK === 0) {
      const angle = pace(index) * multiple;
      cos = decay * Math.cos(angle);
      sin = decay * Math.sin(angle);
    }
    samples[index] = (samples[index] ?? 0) + y;
    const turned = x * cos - y * sin;
    y = x * sin + y * cos;
    x = turned;
  }
}

/** The difference of values two apart drops the rumble and the fizz, and feedback makes the rest ring. */
function addNoise(samples: Float32Array, pace: Pace, [level, seconds, focus = 0]: Noise): void {
  // The same hiss at each pitch would turn a quick run of strokes into a buzz.
  const random = Random.stream(String(pace(0)), 'noise');
  const decay = decayOf(seconds);
  const end = Math.min(samples.length, seconds * (DECAYS + 2) * SAMPLE_RATE);
  let envelope = level * Math.sqrt(1 - focus ** 2);
  let [olderIn, oldIn, olderOut, oldOut, feedback] = [0.5, 0.5, 0, 0, 0];
  for (let index = 0; index < end; index++) {
    if (index % BLOCK === 0) feedback = 2 * focus * Math.cos(pace(index));
    const input = random.fraction();
    const output = input - olderIn + feedback * oldOut - focus * focus * olderOut;
    samples[index] = (samples[index] ?? 0) + output * envelope;
    envelope *= decay;
    olderIn = oldIn;
    oldIn = input;
    olderOut = oldOut;
    oldOut = output;
  }
}
