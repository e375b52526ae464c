import type { Area } from '../../logic/geometry/Area';
import { at } from '../../logic/helpers/at';
import type { Target } from '../../logic/trigame/puzzle/aim';
import type { Art } from '../Art';
import type { Board } from '../Board';
import { SLIDE_MILLISECONDS } from '../motion';
import { disc, polyline } from '../paint';
import { Shape } from '../Shape';
import { GLASS, LEAD } from './glass';
import { packed } from './packed';
import { pieceArt } from './pieceArt';

const TICK = [
  { x: 0.58, y: 0.73 },
  { x: 0.69, y: 0.84 },
  { x: 0.86, y: 0.62 },
];

function targetArt({ shape, isMade }: Target, size: number): Art {
  const piece = pieceArt(shape, size);
  const paint: Art['paint'] = (context) => {
    context.save();
    piece.paint(context);
    context.restore();
    context.scale(size, size);
    disc(context, 0.72, 0.72, 0.28, LEAD);
    disc(context, 0.72, 0.72, 0.245, GLASS.green.face);
    polyline(context, TICK, 0.08, LEAD);
  };
  return isMade ? { ...piece, name: `${shape} made`, paint } : { ...piece, name: `${shape} wanted` };
}

/** A puzzle's goal as a picture: the squares to make, each ticked once it is made. */
export class Aim {
  private readonly size: number;
  private readonly shapes: Shape[];

  constructor(board: Board, room: Area, targets: Target[]) {
    const { size, places } = packed(room, targets.length);
    this.size = size - 2;
    this.shapes = targets.map(
      (target, index) => new Shape(board, at(places, index), targetArt(target, this.size)),
    );
  }

  show(targets: Target[]): void {
    targets.forEach((target, index) => {
      const [shape, art] = [at(this.shapes, index), targetArt(target, this.size)];
      if (shape.name !== art.name) shape.setArt(art).pop(SLIDE_MILLISECONDS);
    });
  }
}
