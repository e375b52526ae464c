import { bake, type Effect, type Recipe } from './bake';
import { CUE_LEVELS, type Cue } from './cues';
import { PLAIN_EFFECTS } from './plainEffects';
import type { Baker } from './startBaker';
import { toBuffer } from './synth';

export type Effects = Partial<Record<Cue, Effect>>;

/** One world's cues. Each is baked into a sample once: ahead of time, or else when it is first played. */
export class CueBank {
  private readonly baked = new Map<Cue, AudioBuffer>();

  constructor(private readonly effects: Effects = {}) {}

  get(cue: Cue): AudioBuffer {
    const sound = this.baked.get(cue) ?? toBuffer(bake(this.recipeOf(cue)));
    this.baked.set(cue, sound);
    return sound;
  }

  /** The world's own cues, in their order: the baker takes the newest request first. */
  bakeAhead(baker: Baker): void {
    for (const cue of (Object.keys(this.effects) as Cue[]).reverse())
      if (!this.baked.has(cue))
        baker.ask(cue, this.recipeOf(cue), (samples) => this.baked.set(cue, toBuffer(samples)));
  }

  private recipeOf(cue: Cue): Recipe {
    return { effect: this.effects[cue] ?? PLAIN_EFFECTS[cue], decibels: CUE_LEVELS[cue] };
  }
}
