import { readRow } from './score';
import { SAMPLE_RATE, synthesize, type Instrument } from './synth';

/** A row of steps as in a score's bar, but of any length. */
type Line = [instrument: Instrument, level: number, stepSeconds: number, row: string];

/** Lines that begin together. Their levels count only against each other. */
export type Effect = Line[];

interface MadeNote {
  start: number;
  gain: number;
  samples: Float32Array;
}

const WINDOW = SAMPLE_RATE / 10;
/** A knock is over so soon that it would clip before it was as loud as a chime. */
const HIGHEST_PEAK = 0.5;

/** An effect on its way to being one sample. It can be made a note at a time, so that no frame waits for it. */
export class EffectMix {
  private readonly toMake: (() => MadeNote)[];
  private readonly made: MadeNote[] = [];

  constructor(effect: Effect) {
    this.toMake = effect.flatMap(([instrument, level, stepSeconds, row]) =>
      readRow(row.split(' '), instrument.root).map(({ step, steps, pitch, strength }) => () => ({
        start: Math.round(step * stepSeconds * SAMPLE_RATE),
        gain: level * strength,
        samples: synthesize(instrument, pitch, steps * stepSeconds),
      })),
    );
  }

  /** False if none was left. */
  makeNote(): boolean {
    const make = this.toMake.shift();
    if (make) this.made.push(make());
    return make !== undefined;
  }

  /** The whole effect at the given loudness, so that a cue is as loud in every world. */
  finish(decibels: number): Float32Array {
    while (this.toMake.length > 0) this.makeNote();
    const mix = new Float32Array(Math.max(...this.made.map(({ start, samples }) => start + samples.length)));
    for (const { start, gain, samples } of this.made)
      for (let index = 0; index < samples.length; index++)
        mix[start + index] = (mix[start + index] ?? 0) + (samples[index] ?? 0) * gain;
    const gain = gainFor(mix, decibels);
    for (let index = 0; index < mix.length; index++) mix[index] = (mix[index] ?? 0) * gain;
    return mix;
  }
}

function gainFor(samples: Float32Array, decibels: number): number {
  let [energy, mostEnergy, peak] = [0, 0, 0];
  for (let index = 0; index < samples.length; index++) {
    const value = samples[index] ?? 0;
    energy += value ** 2 - (index < WINDOW ? 0 : (samples[index - WINDOW] ?? 0) ** 2);
    mostEnergy = Math.max(mostEnergy, energy);
    peak = Math.max(peak, Math.abs(value));
  }
  return Math.min(10 ** (decibels / 20) / Math.sqrt(mostEnergy / WINDOW), HIGHEST_PEAK / peak);
}
