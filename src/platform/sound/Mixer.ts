import type { Cue } from './cues';

/** Long enough to avoid a click, short enough to seem instant. */
const GLIDE_SECONDS = 0.008;
/** By now a glide to zero is inaudible. */
export const FADE_SECONDS = GLIDE_SECONDS * 8;

/** Effects and music, each with a volume, through one limiter and one master switch. */
export class Mixer {
  readonly music: GainNode;
  private readonly effects: GainNode;
  private readonly master: GainNode;
  private readonly aims = new Map<GainNode, number>();
  private readonly sounding = new Map<Cue, { source: AudioBufferSourceNode; level: GainNode }>();

  constructor(readonly context: BaseAudioContext) {
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -7;
    limiter.knee.value = 0;
    limiter.ratio.value = 20;
    limiter.attack.value = 0.001;
    limiter.release.value = 0.15;
    this.master = gainInto(context.destination, 1);
    limiter.connect(this.master);
    this.effects = gainInto(limiter, 0);
    this.music = gainInto(limiter, 0);
  }

  /** From 0 to 1. Squared, because the ear hears an even slider as bunched at its quiet end. */
  setVolumes(effects: number, music: number): void {
    this.aim(this.effects, effects ** 2);
    this.aim(this.music, music ** 2);
  }

  setOpen(open: boolean): void {
    this.aim(this.master, open ? 1 : 0);
  }

  play(cue: Cue, sound: AudioBuffer, semitones = 0): void {
    this.stop(cue);
    const level = gainInto(this.effects, 1);
    const source = this.context.createBufferSource();
    source.buffer = sound;
    source.playbackRate.value = 2 ** (semitones / 12);
    source.connect(level);
    source.onended = () => {
      level.disconnect();
      if (this.sounding.get(cue)?.source === source) this.sounding.delete(cue);
    };
    source.start();
    this.sounding.set(cue, { source, level });
  }

  stopCues(spared?: Cue): void {
    for (const cue of this.sounding.keys()) if (cue !== spared) this.stop(cue);
  }

  /** Every key press asks for the same levels again, and each glide would add to the node's timeline. */
  private aim(node: GainNode, gain: number): void {
    if (this.aims.get(node) !== gain) glide(node, gain);
    this.aims.set(node, gain);
  }

  private stop(cue: Cue): void {
    const voice = this.sounding.get(cue);
    if (!voice) return;
    this.sounding.delete(cue);
    glide(voice.level, 0);
    voice.source.stop(this.context.currentTime + FADE_SECONDS);
  }
}

export function gainInto(output: AudioNode, gain: number): GainNode {
  const node = output.context.createGain();
  node.gain.value = gain;
  node.connect(output);
  return node;
}

function glide(node: GainNode, gain: number): void {
  node.gain.setTargetAtTime(gain, node.context.currentTime, GLIDE_SECONDS);
}
