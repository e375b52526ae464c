import { SONGS, type Song } from '../../logic/records/settings';
import { OwnSong } from './OwnSong';
import type { Sequencer } from './Sequencer';
import type { SongName } from './songs';

/** Keeps one song playing: one of ours on the sequencer, or the player's file. */
export class Music {
  private own?: OwnSong;
  private filesOffered = 0;
  private fileInUse = 0;
  private loop?: { name: SongName; sequencer?: Sequencer };

  /** `onChange` asks for an `update`. */
  constructor(private readonly onChange: () => void) {}

  async useOwnSong(file: Blob): Promise<boolean> {
    const turn = ++this.filesOffered;
    const song = await OwnSong.open(file, this.onChange);
    if (!song) return false;
    if (turn < this.fileInUse) {
      // A file chosen later has opened sooner.
      song.close();
      return true;
    }
    this.own?.close();
    this.own = song;
    this.fileInUse = turn;
    this.onChange();
    return true;
  }

  /** While `held`, a song keeps its place: the sequencer follows the context's clock, which stands still. */
  update(context: AudioContext, output: AudioNode, song: Song | undefined, held: boolean): void {
    const own = song === 'own' && !this.own?.broken ? this.own : undefined;
    if (own && !held) own.play(context, output);
    else this.own?.pause();

    const name = song === 'own' ? (own ? undefined : SONGS[0]) : song;
    if (name === this.loop?.name) return;
    this.loop?.sequencer?.stop();
    this.loop = undefined;
    if (name) void this.startLoop(name, output);
  }

  private async startLoop(name: SongName, output: AudioNode): Promise<void> {
    const loop: Music['loop'] = (this.loop = { name });
    const loaded = await import(/* webpackChunkName: "music" */ './songs').catch(() => undefined);
    if (this.loop !== loop) return;
    // After a failed load, the next gesture tries again.
    if (loaded) loop.sequencer = loaded.startSong(name, output);
    else this.loop = undefined;
  }
}
