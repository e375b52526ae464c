import { Random } from '../../logic/core/Random';

/** A sine wave within a sound: its frequency as a multiple of the note's, its level, and its decay time. */
type Overtone = [multiple: number, level: number, seconds: number];

export interface Instrument {
  /** The MIDI note at which it is baked; other notes play the same sample faster or slower. */
  root: number;
  attack: number;
  /** The decay time once a note is let go. */
  release: number;
  overtones: Overtone[];
  noise?: [level: number, seconds: number];
}

// prettier-ignore
export const INSTRUMENTS = {
  marimba: { root: 74, attack: 0.003, release: 0.16, overtones: [[1, 1, 0.32], [2, 0.08, 0.15], [4, 0.28, 0.06], [9.9, 0.05, 0.015]] },
  bell: { root: 76, attack: 0.004, release: 0.5, overtones: [[1, 0.8, 0.7], [1.003, 0.2, 0.7], [2, 0.22, 0.4], [3, 0.07, 0.22], [5.4, 0.04, 0.06]] },
  harp: { root: 60, attack: 0.005, release: 0.14, overtones: [[1, 0.8, 0.5], [2, 0.45, 0.3], [3, 0.22, 0.18], [4, 0.1, 0.1], [5, 0.05, 0.06]] },
  chip: { root: 74, attack: 0.005, release: 0.04, overtones: [[1, 0.7, 0.6], [1.004, 0.2, 0.6], [3, 0.26, 0.35], [5, 0.12, 0.2], [7, 0.05, 0.1]] },
  pad: { root: 60, attack: 0.5, release: 0.3, overtones: [[0.998, 0.6, 1.6], [1.002, 0.3, 1.6], [2.003, 0.25, 1.3], [2.996, 0.08, 1]] },
  // A phone's speaker cannot play the lowest wave, so the ear finds the note from the others.
  bass: { root: 45, attack: 0.008, release: 0.05, overtones: [[1, 0.8, 0.7], [2, 0.5, 0.45], [3, 0.25, 0.25], [4, 0.12, 0.14]] },
  kick: { root: 33, attack: 0.002, release: 0.1, overtones: [[1, 0.9, 0.07], [1.9, 0.6, 0.03], [3.7, 0.35, 0.012]] },
  snare: { root: 55, attack: 0.001, release: 0.1, overtones: [[1, 0.5, 0.03], [1.7, 0.3, 0.02]], noise: [0.7, 0.04] },
  block: { root: 79, attack: 0.001, release: 0.1, overtones: [[1, 1, 0.018], [2.4, 0.3, 0.008]] },
  shaker: { root: 60, attack: 0.012, release: 0.1, overtones: [], noise: [1, 0.022] },
} satisfies Record<string, Instrument>;

const SAMPLE_RATE = 32_000;
const LONGEST_SECONDS = 3.5;

/** Baking a sound once leaves a note only a sample to play and a gain to apply. */
export function bake({ root, attack, overtones, noise }: Instrument, context: BaseAudioContext): AudioBuffer {
  const slowestDecay = Math.max(noise?.[1] ?? 0, ...overtones.map(([, , seconds]) => seconds));
  const length = Math.round(Math.min(slowestDecay * 6, LONGEST_SECONDS) * SAMPLE_RATE);
  const buffer = context.createBuffer(1, length, SAMPLE_RATE);
  const samples = buffer.getChannelData(0);
  const hertz = 440 * 2 ** ((root - 69) / 12);
  for (const [multiple, level, seconds] of overtones) addSine(samples, hertz * multiple, level, seconds);
  if (noise) addNoise(samples, ...noise);
  for (let index = 0; index < length; index++) {
    const fadeIn = index / (attack * SAMPLE_RATE);
    const fadeOut = (length - index) / (length / 4);
    samples[index] = (samples[index] ?? 0) * Math.min(1, fadeIn, fadeOut);
  }
  return buffer;
}

/** Each sample of a decaying sine follows from the two before it, which is far cheaper than `Math.sin`. */
function addSine(samples: Float32Array, hertz: number, level: number, seconds: number): void {
  const angle = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const decay = Math.exp(-1 / (seconds * SAMPLE_RATE));
  const turn = 2 * decay * Math.cos(angle);
  let previous = 0;
  let value = level * decay * Math.sin(angle);
  for (let index = 1; index < samples.length; index++) {
    samples[index] = (samples[index] ?? 0) + value;
    const next = turn * value - decay * decay * previous;
    previous = value;
    value = next;
  }
}

/** The difference of values two apart keeps the middle of the hiss and drops its rumble and its fizz. */
function addNoise(samples: Float32Array, level: number, seconds: number): void {
  const random = Random.stream('', 'noise');
  let [older, old] = [0.5, 0.5];
  for (let index = 0; index < samples.length; index++) {
    const value = random.fraction();
    const envelope = level * Math.exp(-index / (seconds * SAMPLE_RATE));
    samples[index] = (samples[index] ?? 0) + (value - older) * envelope;
    [older, old] = [old, value];
  }
}
