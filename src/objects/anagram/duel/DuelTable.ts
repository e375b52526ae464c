import type Phaser from 'phaser';
import type { Duel } from '../../../logic/anagram/duel/Duel';
import type { Tile } from '../../../logic/anagram/moves';
import { RACK_SIZE } from '../../../logic/anagram/state';
import { centreOf, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import type { ArtImage } from '../../ArtImage';
import { AnagramBoard, type Table } from '../AnagramBoard';
import { layOut } from '../layout';
import { ghostArt, tileArt } from './duelArt';

const RIVALS_DELAY_MILLISECONDS = 380;

function inPlay(duel: Duel): Table {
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
function whilePicking({ tiles, state }: Duel): Table {
  const answer = tiles.map((tile) => ({ ...tile, used: true }));
  const offer = Array.from(state.current.offer, (letter, place): Tile => ({
    id: RACK_SIZE + place,
    letter,
    used: false,
  }));
  return { rack: [...offer, ...answer], answer };
}

/** The table during a duel's round. */
export class DuelTable extends AnagramBoard {
  private ghosts: ArtImage[] = [];

  constructor(
    scene: Phaser.Scene,
    room: Area,
    private readonly duel: Duel,
  ) {
    const { offer } = duel.state.current;
    const { tiles } = duel.plan;
    super(scene, room, offer ? whilePicking(duel) : inPlay(duel), layOut(room, offer.length || tiles, tiles));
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
