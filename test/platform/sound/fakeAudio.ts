// Just enough of Web Audio to see what would be heard.
import { resolveObjectURL } from 'node:buffer';

class FakeParam {
  value = 1;
  setTargetAtTime(value) {
    this.value = value;
  }
}

class FakeNode {
  outputs = [];
  constructor(
    readonly context,
    ...params
  ) {
    for (const name of params) this[name] = new FakeParam();
  }
  connect(output) {
    this.outputs.push(output);
  }
  disconnect() {
    this.outputs = [];
  }
  /** The gain along the direct way to the speakers. */
  get loudness() {
    if (this === this.context.destination) return 1;
    return (this.gain?.value ?? 1) * (this.outputs[0]?.loudness ?? 0);
  }
}

class FakeSource extends FakeNode {
  /** A song's notes are booked for a time, whereas a cue starts at once. */
  start(time) {
    this.startTime = time;
    this.context.started.push(this);
  }
  stop(time) {
    this.stopTime = time;
  }
}

class FakeBuffer {
  samples;
  constructor({ length }) {
    this.samples = new Float32Array(length);
  }
  getChannelData = () => this.samples;
}

export class FakeContext {
  static made = [];
  /** As a browser does before a gesture that it trusts. */
  static refusesToResume = false;
  state = 'suspended';
  /** As on iOS after a time in the background: silent, whatever its state, until it is suspended. */
  stuck = false;
  currentTime = 0;
  destination = new FakeNode(this);
  started = [];

  constructor() {
    FakeContext.made.push(this);
  }

  /** The samples of the cues that are audible now. */
  get cues() {
    if (this.state !== 'running' || this.stuck) return [];
    const audible = this.started.filter((source) => source.startTime === undefined && source.loudness > 0);
    return audible.map((source) => source.buffer.samples);
  }

  get notes() {
    return this.started.filter((source) => source.startTime !== undefined);
  }

  /** Whether a sequencer's notes can reach the speakers. */
  get playsLoop() {
    return this.state === 'running' && this.notes.some((note) => note.outputs[0].outputs[0].loudness > 0);
  }

  createGain = () => new FakeNode(this, 'gain');
  createDelay = () => new FakeNode(this, 'delayTime');
  createStereoPanner = () => new FakeNode(this, 'pan');
  createBiquadFilter = () => new FakeNode(this, 'frequency', 'Q');
  createDynamicsCompressor = () => new FakeNode(this, 'threshold', 'knee', 'ratio', 'attack', 'release');
  createBufferSource = () => new FakeSource(this, 'playbackRate');
  createMediaElementSource = (element) => (element.node = new FakeNode(this));

  async resume() {
    if (!FakeContext.refusesToResume) await this.become('running');
  }
  suspend() {
    this.stuck = false;
    return this.become('suspended');
  }

  private async become(state) {
    await Promise.resolve();
    if (state === this.state) return;
    this.state = state;
    this.onstatechange?.();
  }
}

/** Plays any blob whose type is audio. */
export class FakeAudioElement {
  static made = [];
  paused = true;
  error = null;
  duration = 60;

  constructor() {
    FakeAudioElement.made.push(this);
  }
  load() {
    const playable = resolveObjectURL(this.src).type.startsWith('audio/');
    queueMicrotask(() => (playable ? this.onloadedmetadata() : this.fail()));
  }
  fail() {
    this.error = {};
    this.onerror();
  }
  async play() {
    this.paused = false;
  }
  pause() {
    this.paused = true;
  }
}

/** Stands in for the browser's globals during each test of the enclosing suite. */
export function useFakeBrowser() {
  const timers = new Map();
  let events, originals;
  let [now, lastId] = [0, 0];
  const addTimer =
    (repeats) =>
    (run, ms = 0) => {
      timers.set(++lastId, { run, ms, due: now + ms, repeats });
      return lastId;
    };
  const browser = {
    serve: undefined,
    gesture: () => events.dispatchEvent(new Event('pointerup')),
    comeBack: () => events.dispatchEvent(new Event('visibilitychange')),
    /** Lets promises settle and timers fire, and moves the clock of a running context. */
    async wait(ms = 100) {
      for (let passed = 0; passed < ms; passed += 50) {
        await new Promise(setImmediate);
        now += 50;
        for (const context of FakeContext.made) if (context.state === 'running') context.currentTime += 0.05;
        for (const [id, timer] of [...timers].filter(([, { due }]) => due <= now)) {
          if (timer.repeats) timer.due += timer.ms;
          else timers.delete(id);
          timer.run();
        }
      }
      await new Promise(setImmediate);
    },
  };

  beforeEach(() => {
    events = new EventTarget();
    timers.clear();
    Object.assign(FakeContext, { made: [], refusesToResume: false });
    FakeAudioElement.made = [];
    browser.serve = (address) => new Response(address);
    const fakes = {
      AudioContext: FakeContext,
      AudioBuffer: FakeBuffer,
      Audio: FakeAudioElement,
      addEventListener: (...listener) => events.addEventListener(...listener),
      document: Object.assign(events, { hidden: false }),
      fetch: async (address) => browser.serve(address),
      setTimeout: addTimer(false),
      setInterval: addTimer(true),
      clearTimeout: (id) => timers.delete(id),
      clearInterval: (id) => timers.delete(id),
    };
    originals = Object.keys(fakes).map((name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)]);
    Object.assign(globalThis, fakes);
  });

  afterEach(() => {
    for (const [name, original] of originals) {
      if (original) Object.defineProperty(globalThis, name, original);
      else delete globalThis[name];
    }
  });

  return browser;
}
