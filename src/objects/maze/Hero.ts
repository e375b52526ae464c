import { STEP } from '../../logic/geometry/direction';
import type { HeroSight } from '../../logic/maze/sights';
import { cellArt } from './cellArt';
import { Figure } from './Figure';

/** One bite for each cell, at the classic speed. */
const STRIDES = [0, 0.25, 0.5, 0.75, 1, 1, 0.75, 0.5, 0.25];
const DEATH_FRAMES = 24;

export class Hero extends Figure {
  /** `dying` runs from 0 to 1. */
  show({ facing, moving }: HeroSight, ticks: number, dying: number): void {
    const stride = (moving ? STRIDES[ticks % STRIDES.length] : undefined) ?? 0.75;
    const death = Math.round(dying * DEATH_FRAMES) / DEATH_FRAMES;
    const { x, y } = STEP[facing];
    this.setArt(
      cellArt(`hero ${stride} ${death}`, this.cell, 2, (context) =>
        this.look.paintHero(context, stride, death),
      ),
    );
    // Mirrored rather than turned to the left, so that he is never upside down.
    this.setRotation((y * Math.PI) / 2).setScale(x < 0 ? -1 : 1, 1);
  }
}
