import type { Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import type { Difference } from '../../logic/spot/state';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { animate } from '../motion';
import type { PairImages } from './Copies';
import { badgeArt, emptyArt, thumbnailArt, thumbnailRadius } from './slotArt';

const FLIGHT_MILLISECONDS = 520;
const TURN_MILLISECONDS = 90;
/** The distance from one slot to the next, in slots. */
const PITCH = 1.1;

/** Round slots, in as many rows as makes them largest, which fill with a thumbnail of each difference. */
export class Slots {
  private readonly size: number;
  private readonly columns: number;
  private readonly empty: ArtImage[] = [];
  private readonly filled: { thumbnail: ArtImage; badge: ArtImage }[] = [];

  /** `shown` is in the order of the slots. */
  constructor(
    private readonly board: Board,
    private readonly room: Area,
    private readonly picture: PairImages['base'],
    private readonly count: number,
    shown: readonly Difference[],
  ) {
    const sizeIn = (columns: number): number => {
      const rows = Math.ceil(count / columns);
      return Math.floor(Math.min(room.height / (1 + (rows - 1) * PITCH), room.width / columns / PITCH));
    };
    const [whole, half] = [count, Math.ceil(count / 2)];
    this.columns = sizeIn(half) > sizeIn(whole) ? half : whole;
    this.size = sizeIn(this.columns);
    for (let index = 0; index < count; index++) {
      const { x, y } = this.middleOf(index);
      this.empty.push(new ArtImage(board, x, y, emptyArt(this.size)));
    }
    for (const difference of shown) this.fill(difference);
  }

  /** Lifts a find off the picture, where one picture pixel is `magnification` wide, and into the next slot. */
  receive(difference: Difference, from: Point, magnification: number): void {
    const { thumbnail, badge } = this.fill(difference, FLIGHT_MILLISECONDS);
    const { x, y } = thumbnail;
    const scale = Math.max(1.25, (2.4 * thumbnailRadius(difference) * magnification) / this.size);
    thumbnail.copyPosition(from).setScale(scale);
    // Across and up at different paces, which makes an arc.
    animate(thumbnail, { x, scale: 1, duration: FLIGHT_MILLISECONDS, ease: 'Cubic.easeInOut' });
    animate(thumbnail, { y, duration: FLIGHT_MILLISECONDS, ease: 'Back.easeIn' });
    popIn(badge, FLIGHT_MILLISECONDS);
  }

  /** Fills the slots that are left, one after another. */
  reveal(missed: readonly Difference[]): void {
    missed.slice(0, this.count - this.filled.length).forEach((difference, index) => {
      const delay = (index + 1) * 2 * TURN_MILLISECONDS;
      const { thumbnail, badge } = this.fill(difference, delay);
      for (const part of [thumbnail, badge]) popIn(part, delay);
    });
  }

  /** A wave runs along the row, once the last find has landed. */
  cheer(): void {
    this.filled.forEach(({ thumbnail }, index) => {
      const delay = FLIGHT_MILLISECONDS + (index + 1) * TURN_MILLISECONDS;
      animate(thumbnail, { scale: 1.22, angle: 14, delay, duration: 150, yoyo: true });
    });
  }

  private middleOf(index: number): Point {
    const { x, y, width, height } = this.room;
    const { count, columns, size } = this;
    const [row, rows] = [Math.floor(index / columns), Math.ceil(count / columns)];
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: x + width / 2 + ((index % columns) - (inRow - 1) / 2) * size * PITCH,
      y: y + height / 2 + (row - (rows - 1) / 2) * size * PITCH,
    };
  }

  /** The empty slot stays for `delay`, until its thumbnail covers it. */
  private fill(difference: Difference, delay = 0): { thumbnail: ArtImage; badge: ArtImage } {
    const { board, size } = this;
    const empty = this.empty.shift();
    if (empty && delay > 0) animate(empty, { alpha: 0, delay, onComplete: () => empty.setVisible(false) });
    else empty?.setVisible(false);
    const { x, y } = this.middleOf(this.filled.length);
    const corner = size * 0.32;
    const slot = {
      thumbnail: new ArtImage(board, x, y, thumbnailArt(size, this.picture, difference)).setDepth(5),
      badge: new ArtImage(
        board,
        x + corner,
        y + corner,
        badgeArt(Math.round(size * 0.38), difference.found),
      ).setDepth(6),
    };
    this.filled.push(slot);
    return slot;
  }
}

function popIn(part: ArtImage, delay: number): void {
  animate(part.setScale(0), { scale: 1, delay, duration: 220, ease: 'Back.easeOut' });
}
