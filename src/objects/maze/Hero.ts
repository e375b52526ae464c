import { STEP } from '../../logic/geometry/direction';
import type { HeroSight } from '../../logic/maze/sights';
import type { Art } from '../Art';
import { cellArt } from './cellArt';
import { Figure } from './Figure';

/** One bite or wingbeat for each cell, at the classic speed. */
const STRIDES = [0, 0.25, 0.5, 0.75, 1, 1, 0.75, 0.5, 0.25];
const DEATH_FRAMES = 24;

export class Hero extends Figure {
  /** He is mirrored rather than turned to the left, so that he is never upside down. */
  private side = 1;

  /** `dying` runs from 0 to 1. */
  show({ facing, moving }: HeroSight, ticks: number, dying: number, calm: boolean): void {
    const { look } = this;
    const stride = (moving ? STRIDES[ticks % STRIDES.length] : undefined) ?? 0.75;
    const death = Math.round(dying * DEATH_FRAMES) / DEATH_FRAMES;
    const { x, y } = STEP[facing];
    this.side = x || this.side;
    this.setArt(this.artOf(stride, death))
      .setAngle(this.side * (y * look.climb + (calm ? 0 : dying * look.tumble)))
      .setScale(this.side, 1);
  }

  protected artOf(stride: number, death: number): Art {
    return cellArt(`hero ${stride} ${death}`, this.cell, 2, () => this.look.hero(stride, death));
  }
}
