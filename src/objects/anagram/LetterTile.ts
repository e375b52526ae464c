import { centreOf, type Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import { tones } from '../../palette';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { burst } from '../effects';
import { animateOnly } from '../motion';

const FLIGHT_MILLISECONDS = 190;

/** One of the rack's letters, with the tricks that it does. Each starts from wherever the last has left it. */
export class LetterTile extends ArtImage {
  constructor(
    private readonly table: Board,
    /** Where it is, or is flying to. */
    private place: Area,
  ) {
    const { x, y } = centreOf(place);
    super(table, x, y);
  }

  /** Takes a face and, if that is new, a place. A `landing` ends with a sparkle, and a `twirl` turns on the way. */
  show(place: Area, face: Art, trick?: 'landing' | 'twirl'): void {
    const { displayWidth } = this;
    this.setArt(face);
    if (this.place === (this.place = place)) return;
    const { x, y } = centreOf(place);
    const way = x < this.x ? -1 : 1;
    this.setScale(displayWidth / place.width).setAngle(way * (trick === 'twirl' ? -179 : 24));
    animateOnly(this, {
      x,
      // It overshoots and drops into place, so its path is an arc.
      y: { value: y, ease: 'Back.easeOut' },
      scale: 1,
      angle: 0,
      duration: FLIGHT_MILLISECONDS * (trick === 'twirl' ? 1.6 : 1),
      onComplete: () => trick === 'landing' && burst(this.table, { x, y }, place.width, tones.yellow.face, 5),
    });
  }

  /** Comes spinning out of nothing. */
  conjure(from: Point, delay: number): void {
    this.copyPosition(from).setScale(0).setAngle(-170);
    const { x, y } = centreOf(this.place);
    animateOnly(this, { x, y: { value: y, ease: 'Back.easeIn' }, scale: 1, angle: 0, delay, duration: 300 });
  }

  wobble(angle: number): void {
    animateOnly(this.settle(), { angle: { from: angle, to: 0 }, duration: 380, ease: 'Elastic.easeOut' });
  }

  jump(delay: number, times: number): void {
    const y = this.settle().y - this.height * 0.3;
    animateOnly(this, { y, delay, duration: 150, yoyo: true, repeat: times - 1, repeatDelay: 220 });
  }

  private settle(): this {
    return this.copyPosition(centreOf(this.place)).setScale(1).setAngle(0);
  }
}
