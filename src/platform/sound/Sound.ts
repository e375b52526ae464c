import { DEFAULT_SETTINGS, songChoiceOf, SONGS, type Settings } from '../../logic/records/settings';
import { CueBank } from './CueBank';
import type { Cue } from './cues';
import { FADE_SECONDS, Mixer } from './Mixer';
import { Music } from './Music';
import { startBaker } from './startBaker';
import type { WorldSounds } from './WorldSounds';

/** The events in which browsers let audio start. A finger counts only when it lifts. */
const GESTURES = ['mousedown', 'pointerup', 'touchend', 'keydown'];
/** How long a cue waits for the audio to start, as that of the first gesture must. Any later, it would mislead. */
const PATIENCE_MS = 200;

/** iOS needs a moment after the page's return before it gives the audio back. */
const RESTART_MS = 100;

const hasWebAudio = (): boolean => typeof AudioContext === 'function';

/** All of the sound. Where the browser has no Web Audio, every call is harmless and silent. */
export class Sound {
  private readonly baker = startBaker();
  private readonly plainCues = new CueBank();
  private cues = this.plainCues;
  private world?: Partial<WorldSounds>;
  private readonly music = new Music(this.baker, () => this.update());
  private audio?: { context: AudioContext; mixer: Mixer };
  private settings = DEFAULT_SETTINGS;
  private silenced = false;
  private owed?: { cue: Cue; semitones: number };
  private suspension?: ReturnType<typeof setTimeout>;

  constructor() {
    // These stay for good: after a phone call, iOS resumes only inside a new gesture.
    for (const type of GESTURES) {
      addEventListener(type, () => this.notifyGesture(), { capture: true, passive: true });
    }
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) setTimeout(() => this.restart(), RESTART_MS);
    });
  }

  /** Bakes plain cues, so that playing them is no work. */
  preload(...cues: Cue[]): void {
    if (hasWebAudio()) for (const cue of cues) this.plainCues.get(cue);
  }

  /** Changes to a game's music and cues, or with no world, back to the menu's. An empty world has no music. */
  setWorld(world?: Partial<WorldSounds>): void {
    if (world === this.world) return;
    this.world = world;
    this.cues = world ? new CueBank(world.effects) : this.plainCues;
    this.music.ofPlace = world ? world.music : SONGS[0];
    this.update();
  }

  /** Bakes the world's cues in the background. One that is wanted sooner is baked there and then. */
  bakeAhead(): void {
    if (hasWebAudio()) this.cues.bakeAhead(this.baker);
  }

  /** A cue that cannot sound at once is dropped. Only `win` waits, for a silence to end. */
  play(cue: Cue, semitones = 0): void {
    if (!this.effectsOn || this.playNow(cue, semitones) || this.owed?.cue === 'win') return;
    if (cue === 'win') this.owed = { cue, semitones };
    else if (!this.silenced) this.oweBriefly(cue, semitones);
  }

  configure(settings: Settings): void {
    this.settings = settings;
    if (!this.effectsOn) {
      this.owed = undefined;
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
    return hasWebAudio() && this.music.useOwnSong(file);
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
    context.onstatechange = () => this.playOwed();
    this.audio = { context, mixer: new Mixer(context) };
  }

  /** From iOS 17.5, audio that has been in the background says that it runs, but is silent until suspended and resumed. */
  private restart(): void {
    this.audio?.context.suspend().catch(ignore);
    this.update();
  }

  /** Brings the audio in line with the settings and the silence; safe to repeat. */
  private update(): void {
    if (!this.audio) return;
    const { context, mixer } = this.audio;
    const { muted, effectsVolume, music, musicVolume } = this.settings;
    const held = muted || this.silenced;
    mixer.setVolumes(effectsVolume, musicVolume);
    mixer.setOpen(!held);
    const choice = music && musicVolume > 0 ? songChoiceOf(this.settings) : undefined;
    this.music.update(context, mixer.music, choice, held);

    clearTimeout(this.suspension);
    // Both reject if the device is gone or busy; the next gesture tries again.
    if (held) this.suspension = setTimeout(() => void context.suspend().catch(ignore), FADE_SECONDS * 1000);
    else context.resume().catch(ignore);
    this.playOwed();
  }

  private playNow(cue: Cue, semitones: number): boolean {
    if (this.silenced || this.audio?.context.state !== 'running') return false;
    this.audio.mixer.play(cue, this.cues.get(cue), semitones);
    return true;
  }

  private oweBriefly(cue: Cue, semitones: number): void {
    const owed = (this.owed = { cue, semitones });
    setTimeout(() => {
      if (this.owed === owed) this.owed = undefined;
    }, PATIENCE_MS);
  }

  private playOwed(): void {
    if (this.owed && this.playNow(this.owed.cue, this.owed.semitones)) this.owed = undefined;
  }
}

function ignore(): void {}
