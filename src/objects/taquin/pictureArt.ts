import type { Area } from '../../logic/geometry/Area';
import type { Context } from '../paint';
import type { Design } from './Design';

/** Paints the middle of a picture, in the shape of the area and over the whole of it. */
export function paintPicture(context: Context, picture: ImageBitmap, { x, y, width, height }: Area): void {
  const scale = Math.min(picture.width / width, picture.height / height);
  const [across, down] = [width * scale, height * scale];
  const [left, top] = [(picture.width - across) / 2, (picture.height - down) / 2];
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, left, top, across, down, x, y, width, height);
}

/** The piece of a picture that a tile bears, where a tile is 100 wide. The caller clips it. */
export function paintPiece(
  context: Context,
  picture: ImageBitmap,
  { columns, rows }: Design,
  tile: number,
): void {
  const [x, y] = [((tile - 1) % columns) * -100, Math.floor((tile - 1) / columns) * -100];
  paintPicture(context, picture, { x, y, width: columns * 100, height: rows * 100 });
}
