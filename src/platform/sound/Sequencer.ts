import { at } from '../../logic/helpers/at';
import { bake } from './bake';
import { gainInto } from './Mixer';
import { loopSeconds, readNotes, type Note, type Score } from './score';
import type { Baker } from './startBaker';
import { DECAYS, toBuffer, type Instrument } from './synth';

/** Notes are booked this far ahead, so that a busy main thread does not make the music stumble. */
const LOOKAHEAD_SECONDS = 1;
const TOP_UP_MS = 250;
export const LEAD_IN_SECONDS = 0.1;
/** The decay time of a song that is stopped. */
const FADE_OUT_SECONDS = 0.12;

interface Channel {
  instrument: Instrument;
  input: GainNode;
}

/** Plays a score round and round, note by note, so that one pass rings on into the next. */
export class Sequencer {
  private readonly context: BaseAudioContext;
  private readonly output: GainNode;
  private readonly echo: GainNode;
  private readonly channels: Channel[];
  /** Read when the first is due, since a song begins just as a board opens. */
  private notes?: Note[];
  private readonly samples = new Map<Instrument, AudioBuffer>();
  private startTime?: number;
  private booked = 0;
  private isStopped = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly score: Score,
    destination: AudioNode,
  ) {
    this.context = destination.context;
    this.output = gainInto(destination, 1);
    this.echo = createEcho(this.output, 60 / score.beatsPerMinute);
    this.channels = score.tracks.map(({ instrument, level, pan = 0, echo }) => {
      const panner = this.context.createStereoPanner();
      panner.pan.value = pan;
      panner.connect(this.output);
      const input = gainInto(panner, level);
      if (echo) input.connect(gainInto(this.echo, echo));
      return { instrument, input };
    });
  }

  /** Begins once every instrument is baked. */
  start(baker: Baker): void {
    const instruments = [...new Set(this.channels.map(({ instrument }) => instrument))];
    for (const [index, instrument] of instruments.entries())
      baker.ask(`instrument ${index}`, { instrument }, (samples) => {
        this.samples.set(instrument, toBuffer(samples));
        if (this.samples.size === instruments.length && !this.isStopped) this.step();
      });
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    this.output.gain.setTargetAtTime(0, this.context.currentTime, FADE_OUT_SECONDS);
    const unplug = (): void => {
      this.output.disconnect();
      this.echo.disconnect();
    };
    setTimeout(unplug, FADE_OUT_SECONDS * 8 * 1000);
  }

  /** Books the notes that are nearly due. Any that a stall has made late are skipped, not played in a heap. */
  topUp(): void {
    const now = this.context.currentTime;
    const notes = (this.notes ??= readNotes(this.score));
    this.startTime ??= now + LEAD_IN_SECONDS;
    for (; ; this.booked++) {
      const pass = Math.floor(this.booked / notes.length);
      const note = at(notes, this.booked % notes.length);
      const time = this.startTime + pass * loopSeconds(this.score) + note.start;
      if (time > now + LOOKAHEAD_SECONDS) return;
      if (time >= now) this.book(note, time);
    }
  }

  private step(): void {
    this.topUp();
    this.timer = setTimeout(() => this.step(), TOP_UP_MS);
  }

  /** Baking a sound once leaves a note only a sample to play and a gain to apply. */
  private sampleOf(instrument: Instrument): AudioBuffer {
    const sample = this.samples.get(instrument) ?? toBuffer(bake({ instrument }));
    this.samples.set(instrument, sample);
    return sample;
  }

  private book({ track, seconds, pitch, strength }: Note, time: number): void {
    const { instrument, input } = at(this.channels, track);
    const level = gainInto(input, strength);
    level.gain.setTargetAtTime(0, time + seconds, instrument.release);
    const source = this.context.createBufferSource();
    source.buffer = this.sampleOf(instrument);
    source.playbackRate.value = 2 ** ((pitch - instrument.root) / 12);
    source.connect(level);
    source.onended = () => level.disconnect();
    source.start(time);
    source.stop(time + seconds + instrument.release * DECAYS);
  }
}

/** Repeats a beat apart, each duller than the last: a sense of room for far less work than a reverb. */
function createEcho(output: AudioNode, seconds: number): GainNode {
  const delay = output.context.createDelay(seconds);
  delay.delayTime.value = seconds;
  const damping = output.context.createBiquadFilter();
  damping.frequency.value = 2000;
  damping.Q.value = -3;
  const input = gainInto(delay, 1);
  delay.connect(damping);
  damping.connect(output);
  damping.connect(gainInto(input, 0.3));
  return input;
}
