import { at } from '../../logic/helpers/at';
import { bake, INSTRUMENTS, type Instrument } from './instruments';
import { FADE_SECONDS, gainInto, glide } from './Mixer';
import { loopSeconds, readNotes, type Note, type Score } from './score';

/** Notes are booked this far ahead, so that a busy main thread does not make the music stumble. */
const LOOKAHEAD_SECONDS = 1;
const TOP_UP_MS = 250;
export const LEAD_IN_SECONDS = 0.1;

interface Channel {
  instrument: Instrument;
  sample: AudioBuffer;
  input: GainNode;
}

/** Plays a score round and round, note by note, so that one pass rings on into the next. */
export class Sequencer {
  private readonly context: BaseAudioContext;
  private readonly output: GainNode;
  private readonly echo: GainNode;
  private readonly channels: Channel[];
  private readonly notes: Note[];
  private readonly startTime: number;
  private booked = 0;
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly score: Score,
    destination: AudioNode,
  ) {
    this.context = destination.context;
    this.output = gainInto(destination, 1);
    this.echo = createEcho(this.output, 60 / score.beatsPerMinute);
    this.channels = score.tracks.map(({ instrument: name, level, pan = 0, echo }) => {
      const panner = this.context.createStereoPanner();
      panner.pan.value = pan;
      panner.connect(this.output);
      const input = gainInto(panner, level);
      if (echo) input.connect(gainInto(this.echo, echo));
      return { instrument: INSTRUMENTS[name], sample: bake(INSTRUMENTS[name], this.context), input };
    });
    this.notes = readNotes(score);
    this.startTime = this.context.currentTime + LEAD_IN_SECONDS;
  }

  start(): void {
    this.topUp();
    this.timer = setInterval(() => this.topUp(), TOP_UP_MS);
  }

  stop(): void {
    clearInterval(this.timer);
    glide(this.output, 0);
    setTimeout(() => {
      this.output.disconnect();
      this.echo.disconnect();
    }, FADE_SECONDS * 1000);
  }

  /** Books the notes that are nearly due. Any that a stall has made late are skipped, not played in a heap. */
  topUp(): void {
    const now = this.context.currentTime;
    for (; ; this.booked++) {
      const pass = Math.floor(this.booked / this.notes.length);
      const note = at(this.notes, this.booked % this.notes.length);
      const time = this.startTime + pass * loopSeconds(this.score) + note.start;
      if (time > now + LOOKAHEAD_SECONDS) return;
      if (time >= now) this.book(note, time);
    }
  }

  private book({ track, seconds, pitch, strength }: Note, time: number): void {
    const { instrument, sample, input } = at(this.channels, track);
    const level = gainInto(input, strength);
    level.gain.setTargetAtTime(0, time + seconds, instrument.release);
    const source = this.context.createBufferSource();
    source.buffer = sample;
    source.playbackRate.value = 2 ** ((pitch - instrument.root) / 12);
    source.connect(level);
    source.onended = () => level.disconnect();
    source.start(time);
    source.stop(time + seconds + instrument.release * 6);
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
