import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { roundedBox } from '../paint';
import { GILT, PLUM } from './colours';
import type { Hanging } from './layout';

/** Across a bar: where each band starts, as a share of its width, and its colour. */
type Profile = [from: number, colour: string][];

const SIDE: Profile = [
  [0, GILT.shade],
  [0.1, GILT.light],
  [0.26, GILT.face],
  [0.56, GILT.shade],
  [0.88, GILT.dark],
];
const MIDDLE: Profile = [
  [0, GILT.dark],
  [1 / 6, GILT.light],
  [2 / 6, GILT.face],
  [5 / 6, GILT.dark],
];

/** Its outer edge is at the top, and its ends are mitred. */
function sideArt(length: number, width: number): Art {
  const paint: Art['paint'] = (context) => {
    for (const [from, colour] of SIDE) {
      const inset = from * width;
      context.fillStyle = colour;
      context.fill(new Path2D(`M${inset} ${inset}H${length - inset}L${length - width} ${width}H${width}Z`));
    }
  };
  return { name: 'side', width: length, height: width, paint };
}

function middleArt(length: number, width: number): Art {
  const paint: Art['paint'] = (context) => {
    for (const [from, colour] of MIDDLE)
      roundedBox(context, { x: 0, y: from * width, width: length, height: width }, 0, colour);
  };
  return { name: 'middle', width: length, height: width, paint };
}

function shadowArt(width: number, height: number): Art {
  const paint: Art['paint'] = (context) =>
    roundedBox(context, { x: 0, y: -height, width, height: height * 2 }, height, `${PLUM}30`);
  return { name: 'shadow', width, height, paint };
}

/** In strips, since one image of the whole frame would cost as much to draw as the pictures do. */
export function addFrame(board: Board, { copies: [first, second], opening, moulding }: Hanging): void {
  const [left, top] = [opening.x - moulding, opening.y - moulding];
  const [width, height] = [opening.width + 2 * moulding, opening.height + 2 * moulding];
  const strip = (x: number, y: number, angle: number, art: Art): ArtImage =>
    new ArtImage(board, x, y, art).setOrigin(0).setAngle(angle);

  strip(left, top + height, 0, shadowArt(width, Math.ceil(moulding / 2)));
  strip(left, top, 0, sideArt(width, moulding));
  strip(left + width, top, 90, sideArt(height, moulding));
  strip(left + width, top + height, 180, sideArt(width, moulding));
  strip(left, top + height, 270, sideArt(height, moulding));
  if (first && second) {
    const [right, bottom] = [first.x + first.width, first.y + first.height];
    if (second.x > first.x) strip(right, bottom, 270, middleArt(first.height, second.x - right));
    else strip(first.x, bottom, 0, middleArt(first.width, second.y - bottom));
  }
}
