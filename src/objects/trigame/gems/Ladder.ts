import type { Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import { clamp } from '../../../logic/helpers/clamp';
import { LADDER, type Square } from '../../../logic/trigame/shapes';
import type { Art } from '../../Art';
import type { Board } from '../../Board';
import { ring, type Context } from '../../paint';
import { Shape } from '../../Shape';
import { GLASS } from '../glass';
import { packed } from '../packed';
import { pieceArt } from '../pieceArt';

type Standing = 'made' | 'aim' | 'far';

/** A gem that has yet to be made is veiled: the next one thinly, inside a broken ring, and the rest to shadows. */
function rungArt(square: Square, size: number, standing: Standing): Art {
  const piece = pieceArt(square, Math.round(size * (standing === 'aim' ? 0.74 : 0.9)));
  const paint = (context: Context): void => {
    const margin = (size - piece.width) / 2;
    context.save();
    context.translate(margin, margin);
    piece.paint(context);
    context.restore();
    if (standing === 'made') return;
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = standing === 'aim' ? '#12275a30' : '#2b4a8c';
    context.fillRect(0, 0, size, size);
    if (standing === 'far') return;
    context.globalCompositeOperation = 'source-over';
    context.setLineDash([(size * Math.PI * 0.94) / 20]);
    ring(context, size / 2, size / 2, size * 0.47, Math.max(1.5, size * 0.05), GLASS.yellow.light);
  };
  return { name: `${square} ${standing}`, width: size, height: size, paint };
}

/** `count` rungs of the ladder, which always take in the best so far and the next to aim for. */
export class Ladder {
  private readonly size: number;
  private readonly rungs: Shape[];

  constructor(board: Board, room: Area, count: number, best: number) {
    const { size, places } = packed(room, count);
    this.size = size;
    this.rungs = places.map((place, index) => new Shape(board, place, this.artAt(index, count, best)));
  }

  /** Shows another best rung, and gives its place. */
  climbTo(best: number): Point {
    const { rungs } = this;
    rungs.forEach((rung, index) => {
      const art = this.artAt(index, rungs.length, best);
      if (rung.name !== art.name) rung.setArt(art).pop(0);
    });
    return at(rungs, Math.max(0, best - 1 - firstShown(rungs.length, best)));
  }

  private artAt(place: number, count: number, best: number): Art {
    const index = firstShown(count, best) + place;
    return rungArt(at(LADDER, index), this.size, index < best ? 'made' : index === best ? 'aim' : 'far');
  }
}

const firstShown = (count: number, best: number): number => clamp(best - 1, 0, LADDER.length - count);
