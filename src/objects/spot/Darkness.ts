import Phaser from 'phaser';
import type { Point } from '../../logic/geometry/direction';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';
import { RING_WIDENING, ringRadius } from '../../logic/spot/ring';
import type { Spot } from '../../logic/spot/Spot';
import type { Board } from '../Board';
import { animateOnly } from '../motion';
import type { Context } from '../paint';
import type { Copies } from './Copies';

/** Enough of the picture shows through to find one's way, and too little to compare. */
const NIGHT = '#0b0a26ec';
/** Of the torch's radius, from its middle: where the light starts to fail, and where it is gone. */
const BEAM: [number, string][] = [
  [0, '#ffe9a314'],
  [0.84, '#ffe9a30a'],
  [0.9, '#ffd98038'],
  [0.94, '#2a1c40a0'],
  [1, NIGHT],
];
const SPILL = 1.12;

/** The night over every copy. The torch lights the same place on each, and what has been found stays lit. */
export class Darkness extends Phaser.GameObjects.Container {
  constructor(
    board: Board,
    private readonly copies: Copies,
    private readonly rules: () => Spot,
    private readonly radius: number,
    torch: Point,
  ) {
    super(board.scene, torch.x, torch.y);
    board.add(this);
    copies.overlay('darkness', (context) => this.paint(context));
  }

  /** Its own position is the torch's, in picture pixels. */
  shineOn({ x, y }: Point, glides: boolean): void {
    this.scene.tweens.killTweensOf(this);
    if (glides) animateOnly(this, { x, y, duration: 160 });
    else this.setPosition(x, y);
  }

  /** The lights come on. */
  lift(): void {
    animateOnly(this, { alpha: 0, duration: 600 });
  }

  private paint(context: Context): void {
    const { x, y, radius } = this;
    const beam = context.createRadialGradient(x, y, 0, x, y, radius * SPILL);
    for (const [from, colour] of BEAM) beam.addColorStop(from, colour);
    context.globalAlpha = this.alpha;
    context.fillStyle = beam;
    context.beginPath();
    context.rect(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
    for (const find of this.rules().state.differences.filter(({ found }) => found)) {
      const reach = (ringRadius(find.radius, this.copies.pen) * (1 + RING_WIDENING)) / 2;
      context.moveTo(find.x + reach, find.y);
      context.arc(find.x, find.y, reach, 0, Math.PI * 2, true);
    }
    context.fill();
  }
}
