import { DEFAULT_SETTINGS, type Settings } from '../../logic/records/settings';
import { CueFiles, type CueAddresses } from './CueFiles';
import type { Cue } from './cues';
import { FADE_SECONDS, Mixer } from './Mixer';
import { Music } from './Music';

/** The events in which browsers let audio start. A finger counts only when it lifts. */
const GESTURES = ['mousedown', 'pointerup', 'touchend', 'keydown'];

const shippedCues: CueAddresses = async () =>
  (await import(/* webpackChunkName: "cues" */ './allCues')).ALL_CUES;

/** All of the sound. Where the browser has no Web Audio, every call is harmless and silent. */
export class Sound {
  private readonly files: CueFiles;
  private readonly music = new Music(() => this.update());
  private audio?: { context: AudioContext; mixer: Mixer };
  private settings = DEFAULT_SETTINGS;
  private silenced = false;
  private winOwed = false;
  private suspension?: ReturnType<typeof setTimeout>;

  constructor(addresses = shippedCues) {
    this.files = new CueFiles(addresses, () => this.playOwedWin());
    // These stay for good: after a phone call, iOS resumes only inside a new gesture.
    for (const type of GESTURES) {
      addEventListener(type, () => this.notifyGesture(), { capture: true, passive: true });
    }
  }

  provide(cue: Cue, file: ArrayBuffer): void {
    this.files.provide(cue, file);
  }

  /** Fetches the cues that were not provided, and keeps trying until it has them. */
  fetchRest(): void {
    void this.files.fetchMissing();
  }

  /** A cue that cannot sound now is dropped, since late it would mislead. Only `win` waits. */
  play(cue: Cue, semitones = 0): void {
    if (!this.effectsOn || this.playNow(cue, semitones) || cue !== 'win') return;
    this.winOwed = true;
    if (!this.files.get(cue)) this.fetchRest();
  }

  configure(settings: Settings): void {
    this.settings = settings;
    if (!this.effectsOn) {
      this.winOwed = false;
      this.audio?.mixer.stopCues();
    }
    this.update();
  }

  setSilenced(silenced: boolean): void {
    this.silenced = silenced;
    if (silenced) this.audio?.mixer.stopCues('win');
    this.update();
  }

  /** For input that raises no DOM event, such as a gamepad's. */
  notifyGesture(): void {
    if (!this.audio) this.open();
    this.update();
  }

  /** False if this browser cannot play the file; the song in use then carries on. */
  async useOwnSong(file: Blob): Promise<boolean> {
    return typeof AudioContext === 'function' && this.music.useOwnSong(file);
  }

  private get effectsOn(): boolean {
    return this.settings.effects && !this.settings.muted;
  }

  private open(): void {
    let context: AudioContext;
    try {
      context = new AudioContext();
    } catch {
      return;
    }
    context.onstatechange = () => this.playOwedWin();
    this.audio = { context, mixer: new Mixer(context) };
    this.files.decodeWith(context);
  }

  /** Brings the audio in line with the settings and the silence; safe to repeat. */
  private update(): void {
    if (!this.audio) return;
    const { context, mixer } = this.audio;
    const { muted, effectsVolume, music, musicVolume, song } = this.settings;
    const held = muted || this.silenced;
    mixer.setVolumes(effectsVolume, musicVolume);
    mixer.setOpen(!held);
    this.music.update(context, mixer.music, music && musicVolume > 0 ? song : undefined, held);

    clearTimeout(this.suspension);
    // Both reject if the device is gone or busy; the next gesture tries again.
    if (held) this.suspension = setTimeout(() => void context.suspend().catch(ignore), FADE_SECONDS * 1000);
    else context.resume().catch(ignore);
    this.playOwedWin();
  }

  private playNow(cue: Cue, semitones: number): boolean {
    const sound = this.files.get(cue);
    if (!sound || this.silenced || this.audio?.context.state !== 'running') return false;
    this.audio.mixer.play(cue, sound, semitones);
    return true;
  }

  private playOwedWin(): void {
    if (this.winOwed) this.winOwed = !this.playNow('win', 0);
  }
}

function ignore(): void {}
