import type Phaser from 'phaser';
import type { Anagram } from '../../logic/anagram/Anagram';
import { centreOf, contains, type Area } from '../../logic/geometry/Area';
import { at } from '../../logic/helpers/at';
import type { Point } from '../../logic/geometry/direction';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import { Backcloth } from '../Backcloth';
import { Board } from '../Board';
import { layOut, type Layout } from './layout';
import { letterArt, TILE_TONES } from './letterArt';
import { LetterTile } from './LetterTile';
import { Plaque } from './Plaque';
import { caretArt, cursorArt, plankArt, slotArt, socketsArt } from './tableArt';

/** The rack, and above it the shelf with the answer and its verdict. */
export class AnagramBoard extends Board {
  readonly layout: Layout;
  readonly plaque: Plaque;
  private readonly tiles = new Map<number, LetterTile>();
  private readonly sockets: Backcloth;
  private readonly caret: ArtImage;
  private readonly cursor: ArtImage;

  constructor(
    scene: Phaser.Scene,
    private readonly room: Area,
    private readonly game: Anagram,
  ) {
    super(scene);
    this.layout = layOut(room);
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
    const { width, height } = at(this.layout.slots, 0);
    return [TILE_TONES.answer, TILE_TONES.right].flatMap((tone) =>
      this.game.rack.map(({ letter }) => letterArt(letter, width, height, tone)),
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
    rack.forEach(({ id, letter, used }, index) => {
      const place = slots[answer.findIndex((tile) => tile.id === id)] ?? at(sockets, index);
      const tile = this.tiles.get(id) ?? new LetterTile(this, letter, place);
      if (used) tile.show(place, answerTone, verdict === 'valid' ? 'landing' : undefined);
      else tile.show(place, TILE_TONES.rack, shuffled ? 'twirl' : undefined);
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
    this.cursor.setVisible(socket !== undefined).copyPosition(centreOf(at(this.layout.sockets, socket ?? 0)));
  }

  shake(): void {
    for (const [id, tile] of this.tiles) tile.wobble(id % 2 ? 7 : -7);
  }

  /** A wave runs along the answer. */
  wave(times: number): void {
    this.game.answer.forEach(({ id }, index) => this.tiles.get(id)?.jump(index * 50, times));
  }

  private addImage(area: Area, artFor: (area: Area) => Art): ArtImage {
    const { x, y } = centreOf(area);
    return new ArtImage(this, x, y, artFor(area));
  }
}
