import { CUE_LEVELS, type Cue } from './cues';
import { mixEffect, type Effect } from './effect';
import { PLAIN_EFFECTS } from './plainEffects';
import { toBuffer } from './synth';

export type Effects = Partial<Record<Cue, Effect>>;

/** Between two bakes, which leaves most frames free of them. */
const REST_MS = 100;

/** One world's cues. Each is baked into a sample once: ahead of time, or else when it is first played. */
export class CueBank {
  private readonly baked = new Map<Cue, AudioBuffer>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly effects: Effects = {}) {}

  get(cue: Cue): AudioBuffer {
    const sound =
      this.baked.get(cue) ?? toBuffer(mixEffect(this.effects[cue] ?? PLAIN_EFFECTS[cue], CUE_LEVELS[cue]));
    this.baked.set(cue, sound);
    return sound;
  }

  /** Works through the world's own cues, one at a time. */
  bakeAhead(): void {
    this.stopBaking();
    const next = (Object.keys(this.effects) as Cue[]).find((cue) => !this.baked.has(cue));
    if (!next) return;
    this.timer = setTimeout(() => {
      this.get(next);
      this.bakeAhead();
    }, REST_MS);
  }

  stopBaking(): void {
    clearTimeout(this.timer);
  }
}
