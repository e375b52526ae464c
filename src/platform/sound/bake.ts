import { readRow } from './score';
import { SAMPLE_RATE, synthesize, type Instrument } from './synth';

/** A row of steps as in a score's bar, but of any length. */
type Line = [instrument: Instrument, level: number, stepSeconds: number, row: string];

/** Lines that begin together. Their levels count only against each other. */
export type Effect = Line[];

/** The one note that a song plays faster or slower, or an effect at a loudness that is the same in every world. */
export type Recipe = { instrument: Instrument } | { effect: Effect; decibels: number };

interface MadeNote {
  start: number;
  gain: number;
  samples: Float32Array;
}

const WINDOW = SAMPLE_RATE / 10;
/** A knock is over so soon that it would clip before it was as loud as a chime. */
const HIGHEST_PEAK = 0.5;

export function bake(recipe: Recipe): Float32Array {
  const slices = bakeInSlices(recipe);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

/** It yields after each note. */
export function* bakeInSlices(recipe: Recipe): Generator<void, Float32Array> {
  if ('instrument' in recipe) return synthesize(recipe.instrument, recipe.instrument.root);
  const notes: MadeNote[] = [];
  for (const [instrument, level, stepSeconds, row] of recipe.effect)
    for (const { step, steps, pitch, strength } of readRow(row.split(' '), instrument.root)) {
      const samples = synthesize(instrument, pitch, steps * stepSeconds);
      notes.push({ start: Math.round(step * stepSeconds * SAMPLE_RATE), gain: level * strength, samples });
      yield;
    }
  return mixed(notes, recipe.decibels);
}

function mixed(notes: MadeNote[], decibels: number): Float32Array {
  const mix = new Float32Array(Math.max(...notes.map(({ start, samples }) => start + samples.length)));
  for (const { start, gain, samples } of notes)
    for (let index = 0; index < samples.length; index++)
      mix[start + index] = (mix[start + index] ?? 0) + (samples[index] ?? 0) * gain;
  const gain = gainFor(mix, decibels);
  for (let index = 0; index < mix.length; index++) mix[index] = (mix[index] ?? 0) * gain;
  return mix;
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
