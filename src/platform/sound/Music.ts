import { SONGS, type SongChoice } from '../../logic/records/settings';
import { OwnSong } from './OwnSong';
import type { Score } from './score';
import { Sequencer } from './Sequencer';
import type { SongName } from './songs';
import type { Baker } from './startBaker';

/** A score, or the name of one of the songs that the settings offer. */
type Piece = Score | SongName;

/** The gesture that starts the audio may be opening a game, and then the menu's song need not be fetched. */
const HESITATION_MS = 250;

/** Keeps one song playing: one of ours on the sequencer, or the player's file. */
export class Music {
  /** What plays unless the player has chosen a song. */
  ofPlace?: Piece = SONGS[0];
  private own?: OwnSong;
  private filesOffered = 0;
  private fileInUse = 0;
  private loop?: { piece: Piece; sequencer?: Sequencer };

  /** `onChange` asks for an `update`. */
  constructor(
    private readonly baker: Baker,
    private readonly onChange: () => void,
  ) {}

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
  update(context: AudioContext, output: AudioNode, choice: SongChoice | undefined, held: boolean): void {
    const own = choice === 'own' && !this.own?.broken ? this.own : undefined;
    if (own && !held) own.play(context, output);
    else this.own?.pause();

    const piece = own ? undefined : choice === 'game' || choice === 'own' ? this.ofPlace : choice;
    if (piece === this.loop?.piece) return;
    this.loop?.sequencer?.stop();
    this.loop = undefined;
    if (piece) void this.startLoop(piece, output);
  }

  private async startLoop(piece: Piece, output: AudioNode): Promise<void> {
    const loop: Music['loop'] = (this.loop = { piece });
    if (typeof piece === 'string') await new Promise((resolve) => setTimeout(resolve, HESITATION_MS));
    if (this.loop !== loop) return;
    const score = await scoreOf(piece).catch(() => undefined);
    if (this.loop !== loop) return;
    // After a failed load, the next gesture tries again.
    if (score) (loop.sequencer = new Sequencer(score, output)).start(this.baker);
    else this.loop = undefined;
  }
}

async function scoreOf(piece: Piece): Promise<Score> {
  if (typeof piece !== 'string') return piece;
  return (await import(/* webpackChunkName: "music" */ './songs')).SCORES[piece];
}
