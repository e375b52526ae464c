import type Phaser from 'phaser';
import type { BankingGame } from '../../../logic/anagram/duel/BankingGame';
import type { Tile } from '../../../logic/anagram/moves';
import { RACK_SIZE } from '../../../logic/anagram/state';
import { centreOf, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import type { ArtImage } from '../../ArtImage';
import { AnagramBoard, type RackState } from '../AnagramBoard';
import { layOut } from '../layout';
import { ghostArt, tileArt } from './duelArt';

const RIVALS_DELAY_MILLISECONDS = 380;

function inPlay(duel: BankingGame): RackState {
  const { current } = duel.state;
  return {
    get rack() {
      return duel.tiles;
    },
    get answer() {
      return current.answer.flatMap((id) => duel.tiles.filter((tile) => tile.id === id));
    },
    faceOf: ({ letter }, place, tone) =>
      tileArt(letter, current.rack, place, tone, current.blankAs ?? undefined),
  };
}

/** The offer lies on the table, and the rack grows on the shelf. */
function whilePicking({ tiles }: BankingGame, offered: string): RackState {
  const answer = tiles.map((tile) => ({ ...tile, used: true }));
  const offer = Array.from(offered, (letter, place): Tile => ({
    id: RACK_SIZE + place,
    letter,
    used: false,
  }));
  return { rack: [...offer, ...answer], answer };
}

/** The table during a round of a duel or the daily. While a rack is picked, it is told the offer and the rack's size. */
export class DuelTable extends AnagramBoard {
  private ghosts: ArtImage[] = [];

  constructor(
    scene: Phaser.Scene,
    room: Area,
    private readonly duel: BankingGame,
    { offer, tiles } = { offer: '', tiles: duel.tiles.length },
  ) {
    super(
      scene,
      room,
      offer ? whilePicking(duel, offer) : inPlay(duel),
      layOut(room, offer.length || tiles, tiles),
    );
    this.showHint();
  }

  showHint(): void {
    for (const ghost of this.ghosts) ghost.destroy();
    this.ghosts = Array.from(this.duel.hint, (letter, index) =>
      this.addImage(at(this.layout.slots, index), (slot) => ghostArt(letter, slot)),
    );
  }

  /** The two newest letters come from whoever picked them, and then the next offer appears. */
  showPicks(rival: Point): void {
    const { length } = this.duel.tiles;
    const table = centreOf(this.layout.rack);
    this.tiles.get(length - 2)?.conjure(table, 0);
    this.tiles.get(length - 1)?.conjure(rival, RIVALS_DELAY_MILLISECONDS);
    for (const [id, tile] of this.tiles) if (id >= RACK_SIZE) tile.conjure(table, RIVALS_DELAY_MILLISECONDS);
  }
}
