import type Phaser from 'phaser';
import { centreOf, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { clamp } from '../../../logic/helpers/clamp';
import { rungOf, type Gem } from '../../../logic/trigame/shapes';
import type { Art } from '../../Art';
import type { Board } from '../../Board';
import { slowing } from '../../effects';
import { LiveDrawing } from '../../LiveDrawing';
import { corners, glow, lettering, polygon, type Context } from '../../paint';
import { after, between } from '../facets';
import { GLASS_OF, LEAD } from '../glass';
import { WHITE } from '../light';
import { pieceArt } from '../pieceArt';

/** The shares of its time at which the gem has risen, and at which it leaves. */
const [RISEN, LEAVING] = [0.22, 0.76];
const RAYS = 14;

/** The finer the gem, the larger it is shown. */
export const unveiledArt = (gem: Gem, tray: Area): Art =>
  pieceArt(gem, Math.round(tray.width * (0.26 + rungOf(gem) * 0.025)));

interface Path {
  from: Point;
  tray: Area;
  to: Point;
}

/** A new gem rises from its cell, shines over the tray with its name, and flies to the ladder. */
export class Unveiling extends LiveDrawing {
  readonly milliseconds: number;
  private readonly tween: Phaser.Tweens.Tween;

  constructor(board: Board, gem: Gem, name: string, { from, tray, to }: Path) {
    super(board, `new ${gem}`);
    this.milliseconds = 1100 + rungOf(gem) * 130;
    const art = unveiledArt(gem, tray);
    const picture = board.art.canvasOf(art);
    const middle = centreOf(tray);
    this.setDepth(12).paint = (context) => {
      const { progress } = this.tween;
      const risen = slowing(clamp(progress / RISEN, 0, 1));
      const gone = clamp((progress - LEAVING) / (1 - LEAVING), 0, 1) ** 2;
      const { x, y } = between(between(from, middle, risen), to, gone);
      const shine = risen * (1 - gone);
      const size = art.width * (0.2 + 0.8 * shine);
      context.globalAlpha = shine ** 3;
      paintHalo(context, { x, y }, size, progress, gem);
      const style = { size: tray.width * 0.1, colour: WHITE, outline: LEAD, maxWidth: tray.width * 0.85 };
      lettering(context, name, { x: middle.x, y: middle.y + art.width / 2 + style.size * 0.8, ...style });
      context.globalAlpha = 1;
      context.drawImage(picture, x - size / 2, y - size / 2, size, size);
    };
    this.tween = board.scene.tweens.add({
      targets: this,
      alpha: 1,
      duration: this.milliseconds,
      onComplete: () => this.destroy(),
    });
  }

  /** It never holds up a player who has moved on. */
  hurry(): void {
    this.tween.timeScale = 3;
  }
}

function paintHalo(context: Context, { x, y }: Point, size: number, turn: number, gem: Gem): void {
  const { light, pale } = GLASS_OF[gem];
  context.save();
  context.translate(x, y);
  context.rotate(turn);
  glow(context, 0, 0, size * 1.5, LEAD);
  glow(context, 0, 0, size * 1.1, pale);
  corners({ x: 0, y: 0 }, RAYS * 2, size * 1.05, size * 0.3, size * 0.8, size * 0.3).forEach(
    (tip, index, tips) => {
      if (index % 2 === 0) polygon(context, [{ x: 0, y: 0 }, tip, after(tips, index)], 0.5, `${light}99`);
    },
  );
  context.restore();
}
