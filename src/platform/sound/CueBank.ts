import { CUE_LEVELS, type Cue } from './cues';
import { EffectMix, type Effect } from './EffectMix';
import { PLAIN_EFFECTS } from './plainEffects';
import { toBuffer } from './synth';

export type Effects = Partial<Record<Cue, Effect>>;

/** Between two notes, so that a frame bears at most one. */
const REST_MS = 30;

/** One world's cues. Each is baked into a sample once: ahead of time, or else when it is first played. */
export class CueBank {
  private readonly baked = new Map<Cue, AudioBuffer>();
  private readonly begun = new Map<Cue, EffectMix>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly effects: Effects = {}) {}

  get(cue: Cue): AudioBuffer {
    const sound = this.baked.get(cue) ?? toBuffer(this.mixOf(cue).finish(CUE_LEVELS[cue]));
    this.baked.set(cue, sound);
    this.begun.delete(cue);
    return sound;
  }

  /** Works through the world's own cues, a note at a time. */
  bakeAhead(): void {
    this.stopBaking();
    this.timer = setTimeout(() => {
      const next = (Object.keys(this.effects) as Cue[]).find((cue) => !this.baked.has(cue));
      if (!next) return;
      if (!this.mixOf(next).makeNote()) this.get(next);
      this.bakeAhead();
    }, REST_MS);
  }

  stopBaking(): void {
    clearTimeout(this.timer);
  }

  private mixOf(cue: Cue): EffectMix {
    const mix = this.begun.get(cue) ?? new EffectMix(this.effects[cue] ?? PLAIN_EFFECTS[cue]);
    this.begun.set(cue, mix);
    return mix;
  }
}
