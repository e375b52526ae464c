import type Phaser from 'phaser';
import type { Tile } from '../../logic/anagram/moves';
import type { Verdict } from '../../logic/anagram/state';
import { centreOf, contains, type Area } from '../../logic/geometry/Area';
import { at } from '../../logic/helpers/at';
import type { Point } from '../../logic/geometry/direction';
import type { Tone } from '../../palette';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import { Backcloth } from '../Backcloth';
import { Board } from '../Board';
import { layOut, type Layout } from './layout';
import { letterArt, TILE_TONES } from './letterArt';
import { LetterTile } from './LetterTile';
import { Plaque } from './Plaque';
import { caretArt, cursorArt, plankArt, slotArt, socketsArt } from './tableArt';

/** What the board shows. It reads this afresh each time. */
export interface RackState {
  readonly rack: Tile[];
  readonly answer: Tile[];
  readonly verdict?: Verdict | undefined;
  readonly submitted?: boolean;
  /** In place of a plain letter in this tone. */
  faceOf?(tile: Tile, place: Area, tone: Tone): Art;
}

/** The rack, and above it the shelf with the answer and its verdict. */
export class AnagramBoard extends Board {
  readonly plaque: Plaque;
  protected readonly tiles = new Map<number, LetterTile>();
  private readonly sockets: Backcloth;
  private readonly caret: ArtImage;
  private readonly cursor: ArtImage;

  constructor(
    scene: Phaser.Scene,
    private readonly room: Area,
    private readonly game: RackState,
    readonly layout: Layout = layOut(room),
  ) {
    super(scene);
    const { slots, sockets, shelf, rack } = this.layout;
    for (const slot of slots) this.addImage(slot, slotArt);
    this.addImage({ ...shelf, height: Math.round(at(slots, 0).width * 0.27) }, plankArt);
    this.sockets = new Backcloth(this, rack.x, rack.y, socketsArt(rack, sockets));
    this.caret = this.addImage(at(slots, 0), caretArt);
    this.cursor = this.addImage(at(sockets, 0), cursorArt).setDepth(-1).setVisible(false);
    this.plaque = new Plaque(this, shelf);
    this.show();
  }

  get areas(): Area[] {
    return [this.room];
  }

  /** The rack's letters as they will look in the answer. */
  get answerArt(): Art[] {
    return [TILE_TONES.answer, TILE_TONES.right].flatMap((tone) =>
      this.game.rack.map((tile) => this.faceOf(tile, at(this.layout.slots, 0), tone)),
    );
  }

  /** The rack's place under a point, with the gaps between tiles counting too. */
  socketAt(point: Point): number {
    return this.layout.sockets.findIndex(({ x, y, width }) => {
      const gap = width * 0.04;
      return contains({ x: x - gap, y: y - gap, width: width + 2 * gap, height: width + 2 * gap }, point);
    });
  }

  /** Flies each tile to where the rules have it. */
  show(shuffled = false): void {
    const { rack, answer, verdict, submitted } = this.game;
    const { slots, sockets } = this.layout;
    const answerTone = TILE_TONES[verdict === 'valid' ? 'right' : submitted ? 'wrong' : 'answer'];
    rack.forEach((each, index) => {
      const { id, used } = each;
      const place = slots[answer.findIndex((tile) => tile.id === id)] ?? at(sockets, index);
      const tile = this.tiles.get(id) ?? new LetterTile(this, place);
      const face = this.faceOf(each, place, used ? answerTone : TILE_TONES.rack);
      if (used) tile.show(place, face, verdict === 'valid' ? 'landing' : undefined);
      else tile.show(place, face, shuffled ? 'twirl' : undefined);
      this.tiles.set(id, tile.setVisible(used || !submitted).setDepth(used ? 3 : 2));
    });
    this.sockets.setVisible(!submitted);
    const next = submitted ? undefined : slots[answer.length];
    this.caret.setVisible(next !== undefined).copyPosition(centreOf(next ?? this.room));
  }

  dealFrom(point: Point): void {
    [...this.tiles.values()].forEach((tile, index) => tile.conjure(point, index * 22));
  }

  showCursor(socket: number | undefined): void {
    this.cursor
      .setVisible(socket !== undefined && !this.game.submitted)
      .copyPosition(centreOf(at(this.layout.sockets, socket ?? 0)));
  }

  shake(): void {
    for (const [id, tile] of this.tiles) tile.wobble(id % 2 ? 7 : -7);
  }

  /** A wave runs along the answer. */
  wave(times: number): void {
    this.game.answer.forEach(({ id }, index) => this.tiles.get(id)?.jump(index * 50, times));
  }

  private faceOf(tile: Tile, place: Area, tone: Tone): Art {
    return this.game.faceOf?.(tile, place, tone) ?? letterArt(tile.letter, place.width, place.height, tone);
  }

  protected addImage(area: Area, artFor: (area: Area) => Art): ArtImage {
    const { x, y } = centreOf(area);
    return new ArtImage(this, x, y, artFor(area));
  }
}
