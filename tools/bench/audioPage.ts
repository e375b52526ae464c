// The half of the audio benchmark that runs in the browser.
import { at } from '../../src/logic/helpers/at';
import { CueBank } from '../../src/platform/sound/CueBank';
import { CUE_LEVELS, type Cue } from '../../src/platform/sound/cues';
import { Mixer } from '../../src/platform/sound/Mixer';
import { loopSeconds, type Score } from '../../src/platform/sound/score';
import { LEAD_IN_SECONDS, Sequencer } from '../../src/platform/sound/Sequencer';
import { synthesize } from '../../src/platform/sound/synth';
import { SOUND_SETS } from './audioSets';

const RATE = 48_000;
const STEP_SECONDS = 0.25;
const CUES = Object.keys(CUE_LEVELS) as Cue[];

/** Levels are in dB below full scale. The seam's figures are differences, in dB. */
export interface SongFigures {
  song: string;
  seconds: number;
  peak: number;
  rms: number;
  peakWithCues: number;
  /** The sharpest corner in the wave, against the sharpest at another bar line. */
  seamClick: number;
  /** The quietest moment, against the quietest at another bar line. */
  seamGap: number;
  /** The first bar against the last. */
  seamJump: number;
  /** How far the second pass strays from the first; large if it comes in off the beat. */
  seamSlip: number;
  /** The sharpest corner as it fades out, against the same moment played on. */
  fadeClick: number;
  /** What is left when the fade is cut off, against the same moment played on. */
  fadeLeft: number;
  /** The loudest four bars against the quietest. */
  spread: number;
  /** For its slowest instrument. */
  bakeMs: number;
  timesRealTime: number;
}

export interface CueFigures {
  song: string;
  cue: Cue;
  ms: number;
  peak: number;
  loudest100ms: number;
  bakeMs: number;
}

export interface Figures {
  songs: SongFigures[];
  cues: CueFigures[];
}

type Channels = Float32Array[];

/** Renders the mixer at full volume. `prepare` returns what to do at each step, as a timer would in play. */
async function render(seconds: number, prepare: (mixer: Mixer) => (step: number) => void): Promise<Channels> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * RATE), RATE);
  const mixer = new Mixer(context);
  mixer.setVolumes(1, 1);
  const onStep = prepare(mixer);
  for (let step = 0; (step + 1) * STEP_SECONDS < seconds; step++) {
    void context.suspend(step * STEP_SECONDS).then(() => {
      onStep(step);
      return context.resume();
    });
  }
  const sound = await context.startRendering();
  return [sound.getChannelData(0), sound.getChannelData(1)];
}

const decibels = (amplitude: number): number => 20 * Math.log10(amplitude);

function slice(sound: Channels, from: number, seconds: number): Channels {
  return sound.map((channel) => channel.subarray(from * RATE, (from + seconds) * RATE));
}

function peak(sound: Channels): number {
  return decibels(
    Math.max(...sound.map((channel) => channel.reduce((most, x) => Math.max(most, Math.abs(x)), 0))),
  );
}

function rms(sound: Channels): number {
  const energy = sound.reduce((total, channel) => channel.reduce((sum, x) => sum + x * x, total), 0);
  return decibels(Math.sqrt(energy / (sound.length * at(sound, 0).length)));
}

function windowLevels(sound: Channels, seconds: number): number[] {
  const count = Math.floor((at(sound, 0).length / RATE / seconds) * 2) - 1;
  return Array.from({ length: count }, (_, index) => rms(slice(sound, (index * seconds) / 2, seconds)));
}

function sharpestCorner(sound: Channels): number {
  const bends = (wave: Float32Array): Float32Array =>
    wave.subarray(2).map((value, index) => value - 2 * at(wave, index + 1) + at(wave, index));
  return peak(sound.map(bends));
}

function timed(task: () => unknown): number {
  const began = performance.now();
  task();
  return performance.now() - began;
}

async function measureSong(song: string, score: Score, cues: CueBank): Promise<SongFigures> {
  const seconds = loopSeconds(score);
  const bar = seconds / score.chords.length;
  const seam = LEAD_IN_SECONDS + seconds;
  const length = seam + bar * 3 + 1;

  const began = performance.now();
  const alone = await render(length, (mixer) => {
    const sequencer = new Sequencer(score, mixer.music);
    return () => sequencer.topUp();
  });
  const timesRealTime = (length * 1000) / (performance.now() - began);

  // Worse than any game does: all the cues at once, every second.
  const crowded = await render(length, (mixer) => {
    const sequencer = new Sequencer(score, mixer.music);
    return (step) => {
      sequencer.topUp();
      if (step % 4 === 1) for (const cue of CUES) mixer.play(cue, cues.get(cue));
    };
  });

  const stopped = await render(3.5, (mixer) => {
    const sequencer = new Sequencer(score, mixer.music);
    return (step) => {
      if (step * STEP_SECONDS < 2) sequencer.topUp();
      if (step * STEP_SECONDS === 2) sequencer.stop();
    };
  });

  const phrases = windowLevels(slice(alone, 0, seam), bar * 4);
  const barLines = score.chords.map((_, index) => slice(alone, seam - index * bar - 0.15, 0.3));
  const [seamCorner = NaN, ...corners] = barLines.map(sharpestCorner);
  const [seamFloor = NaN, ...floors] = barLines.map((sound) => Math.min(...windowLevels(sound, 0.03)));
  const thirdBar = (start: number): number[] => windowLevels(slice(alone, start + bar * 2, 1.5), 0.05);
  const firstPass = thirdBar(LEAD_IN_SECONDS);
  return {
    song,
    seconds,
    peak: peak(alone),
    rms: rms(alone),
    peakWithCues: peak(crowded),
    seamClick: seamCorner - Math.max(...corners),
    seamGap: seamFloor - Math.min(...floors),
    seamJump: rms(slice(alone, seam, bar)) - rms(slice(alone, seam - bar, bar)),
    seamSlip: Math.max(...thirdBar(seam).map((level, index) => Math.abs(level - at(firstPass, index)))),
    fadeClick: sharpestCorner(slice(stopped, 1.99, 0.1)) - sharpestCorner(slice(alone, 1.99, 0.1)),
    fadeLeft: rms(slice(stopped, 2.9, 0.05)) - rms(slice(alone, 2.9, 0.05)),
    spread: Math.max(...phrases) - Math.min(...phrases),
    bakeMs: Math.max(
      ...score.tracks.map(({ instrument }) => timed(() => synthesize(instrument, instrument.root))),
    ),
    timesRealTime,
  };
}

async function measureCue(song: string, cue: Cue, cues: CueBank): Promise<CueFigures> {
  const bakeMs = timed(() => cues.get(cue));
  const sound = cues.get(cue);
  // The limiter takes a moment to open.
  const heard = await render(2.5, (mixer) => (step) => {
    if (step === 2) mixer.play(cue, sound);
  });
  const loudest100ms = Math.max(...windowLevels(heard, 0.1));
  return { song, cue, ms: sound.duration * 1000, peak: peak(heard), loudest100ms, bakeMs };
}

export async function measure(): Promise<Figures> {
  const figures: Figures = { songs: [], cues: [] };
  for (const [song, { music: score, effects }] of Object.entries(SOUND_SETS)) {
    const cues = new CueBank(effects);
    for (const cue of Object.keys(effects) as Cue[]) figures.cues.push(await measureCue(song, cue, cues));
    figures.songs.push(await measureSong(song, score, cues));
  }
  return figures;
}
