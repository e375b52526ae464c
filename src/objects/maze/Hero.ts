import type Phaser from 'phaser';
import { STEP } from '../../logic/direction';
import type { HeroSight } from '../../logic/maze/sights';
import { Baked } from '../Baked';
import { cellArt } from './cellArt';
import type { MazeLook } from './MazeLook';

/** One bite for each cell, at the classic speed. */
const STRIDES = [0, 0.25, 0.5, 0.75, 1, 1, 0.75, 0.5, 0.25];
const DEATH_FRAMES = 24;

export class Hero extends Baked {
  constructor(
    scene: Phaser.Scene,
    private readonly look: MazeLook,
    private readonly cell: number,
  ) {
    super(
      scene,
      0,
      0,
      cellArt('nothing', cell, 1, () => undefined),
    );
    scene.add.existing(this).setDepth(3);
  }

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
