// The half of the audio benchmark that runs in the browser.
/// <reference types="../../src/assets.d.ts" />
import { at } from '../../src/logic/helpers/at';
import { ALL_CUES } from '../../src/platform/sound/allCues';
import type { Cue } from '../../src/platform/sound/cues';
import { Mixer } from '../../src/platform/sound/Mixer';
import { loopSeconds, type Score } from '../../src/platform/sound/score';
import { LEAD_IN_SECONDS, Sequencer } from '../../src/platform/sound/Sequencer';
import { SCORES } from '../../src/platform/sound/songs';

const RATE = 48_000;
const STEP_SECONDS = 0.25;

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
  setUpMs: number;
  timesRealTime: number;
}

interface CueFigures {
  cue: Cue;
  ms: number;
  peak: number;
  loudest100ms: number;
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

async function measureSong(song: string, score: Score, cues: Map<Cue, AudioBuffer>): Promise<SongFigures> {
  const seconds = loopSeconds(score);
  const bar = seconds / score.chords.length;
  const seam = LEAD_IN_SECONDS + seconds;
  const length = seam + bar * 3 + 1;

  const began = performance.now();
  let setUpMs = 0;
  const alone = await render(length, (mixer) => {
    const before = performance.now();
    const sequencer = new Sequencer(score, mixer.music);
    setUpMs = performance.now() - before;
    return () => sequencer.topUp();
  });
  const timesRealTime = (length * 1000) / (performance.now() - began);

  // Worse than any game does: all the cues at once, every second.
  const crowded = await render(length, (mixer) => {
    const sequencer = new Sequencer(score, mixer.music);
    return (step) => {
      sequencer.topUp();
      if (step % 4 === 1) for (const [cue, sound] of cues) mixer.play(cue, sound);
    };
  });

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
    setUpMs,
    timesRealTime,
  };
}

async function measureCue(cue: Cue, sound: AudioBuffer): Promise<CueFigures> {
  // The limiter takes a moment to open.
  const heard = await render(2.5, (mixer) => (step) => {
    if (step === 2) mixer.play(cue, sound);
  });
  const loudest100ms = Math.max(...windowLevels(heard, 0.1));
  return { cue, ms: sound.duration * 1000, peak: peak(heard), loudest100ms };
}

export async function measure(): Promise<Figures> {
  const decoder = new OfflineAudioContext(1, 1, RATE);
  const cues = new Map<Cue, AudioBuffer>();
  for (const [cue, address] of Object.entries(ALL_CUES) as [Cue, string][]) {
    cues.set(cue, await decoder.decodeAudioData(await (await fetch(address)).arrayBuffer()));
  }
  const figures: Figures = { songs: [], cues: [] };
  for (const [song, score] of Object.entries(SCORES))
    figures.songs.push(await measureSong(song, score, cues));
  for (const [cue, sound] of cues) figures.cues.push(await measureCue(cue, sound));
  return figures;
}
