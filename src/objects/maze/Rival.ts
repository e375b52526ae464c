import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import type { Area } from '../../logic/geometry/Area';
import { clamp } from '../../logic/helpers/clamp';
import { palette } from '../../palette';
import type { Art } from '../Art';
import type { Board } from '../Board';
import { LiveDrawing } from '../LiveDrawing';
import { lettering, polygon, ring, roundedBox, type Context } from '../paint';
import { Hero } from './Hero';
import type { MazeLook } from './MazeLook';

const PALE = '#c2eaff';
/** Under the chasers, which neither he nor his name may hide. */
const DEPTH = 1.5;
const OPACITY = 0.85;
/** At the start he waits this many cells to the player's side, and has come into line after so many ticks. */
const ASIDE = { cells: 1.3, ticks: 30 };
const TAG_TICKS = 4 * TICKS_PER_SECOND;
const FADE_TICKS = 20;

/** The other player of a race: the hero's shape without its colours, in a dashed ring, and at first with a name. */
export class Rival extends Hero {
  private readonly tag: LiveDrawing;
  private room: Area | undefined;

  constructor(board: Board, look: MazeLook, cell: number, name: string) {
    super(board, look, cell);
    this.setDepth(DEPTH);
    this.tag = new LiveDrawing(board, 'rival tag', (context) => this.paintTag(context, name)).setDepth(DEPTH);
  }

  /** Call it once he has been put in his place. */
  fade(isSeen: boolean, ticks: number, room: Area): void {
    this.room = room;
    const aside = ASIDE.cells * this.cell * Math.max(0, 1 - ticks / ASIDE.ticks);
    this.x += this.x - aside < room.x + this.cell / 2 ? aside : -aside;
    this.setVisible(isSeen).setAlpha(this.alpha * OPACITY);
    this.tag.setAlpha(isSeen ? clamp((TAG_TICKS - ticks) / FADE_TICKS, 0, 1) : 0);
  }

  protected override artOf(stride: number, death: number): Art {
    const { name, width, height, paint } = super.artOf(stride, death);
    const paintPale = (context: Context): void => {
      context.save();
      paint(context);
      context.restore();
      context.globalCompositeOperation = 'source-atop';
      context.fillStyle = `${PALE}b8`;
      context.fillRect(0, 0, width, height);
      context.globalCompositeOperation = 'source-over';
      context.setLineDash([this.cell * 0.27, this.cell * 0.2]);
      ring(context, width / 2, height / 2, this.cell * 0.82, Math.max(1.5, this.cell * 0.08), PALE);
    };
    return { name: `rival ${name}`, width, height, paint: paintPale };
  }

  private paintTag(context: Context, name: string): void {
    const { cell, room } = this;
    if (!room) return;
    const size = clamp(cell * 0.55, 12, 18);
    const [width, height] = [Math.min(size * (name.length * 0.6 + 1.4), room.width / 2), size * 1.6];
    const up = this.y - cell * 1.1 - height < room.y ? -1 : 1;
    const x = clamp(this.x, room.x + width / 2, room.x + room.width - width / 2);
    const [tip, y] = [this.y - up * cell * 0.85, this.y - up * (cell * 1.1 + height / 2)];
    const pointer = [-1, 1].map((side) => ({ x: this.x + side * size * 0.5, y }));
    polygon(context, [{ x: this.x, y: tip }, ...pointer], 1, PALE);
    roundedBox(context, { x: x - width / 2, y: y - height / 2, width, height }, height / 2, PALE);
    lettering(context, name, { x, y, size, colour: palette.well, maxWidth: width - size * 0.8 });
  }
}
