import type { Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import type { Kind } from '../../logic/taquin/layout';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { burst, fly, type Flight } from '../effects';
import { animate, isCalm } from '../motion';
import type { Context } from '../paint';
import type { Tray } from '../Tray';
import type { Design } from './Design';
import { BRASS_STAR, INK, markOf, mosaicMark, type Mark } from './marks';
import { fill, markArt, slab } from './materials';
import { paintGlazed } from './mosaicArt';
import { paintPicture } from './pictureArt';
import { tileArt } from './tileArt';
import { wellOf } from './trayArt';

export const CELEBRATION_MILLISECONDS = 1700;
const THROWN_MARKS = 40;

/** What fills the gap: the missing piece of a picture or a mosaic, or else a brass star. */
function addLastPiece(board: Board, tray: Tray, design: Design): ArtImage {
  const { x, y } = tray.centre(design.gapHome);
  const art =
    design.picture || design.kinds
      ? tileArt(design, design.gapHome + 1, tray.tile, 'photograph')
      : markArt(BRASS_STAR, Math.round(tray.tile * 0.86));
  return new ArtImage(board, x, y, art).setDepth(2);
}

function paintMosaic(context: Context, tray: Tray, kinds: readonly Kind[]): void {
  fill(context, slab(wellOf(tray), 0), INK);
  kinds.forEach((kind, cell) => {
    const { x, y } = tray.tileArea(cell);
    context.save();
    context.transform(tray.tile / 100, 0, 0, tray.tile / 100, x, y);
    paintGlazed(context, mosaicMark(kind));
    context.restore();
  });
}

/** Over the tiles: the picture without its seams, or the mosaic without its pins and ticks. Plain shapes have none. */
function addWhole(board: Board, tray: Tray, { picture, kinds }: Design): ArtImage | undefined {
  if (!picture && !kinds) return undefined;
  const well = wellOf(tray);
  const paint = (context: Context): void => {
    context.translate(-well.x, -well.y);
    context.clip(slab(well, tray.tile * 0.09));
    if (picture) paintPicture(context, picture, well);
    if (kinds) paintMosaic(context, tray, kinds);
  };
  const art = { name: 'whole picture', width: well.width, height: well.height, paint };
  return new ArtImage(board, well.x, well.y, art).setOrigin(0).setDepth(3);
}

/** A board that has been won, at rest. */
export function showWon(board: Board, tray: Tray, design: Design): void {
  if (!addWhole(board, tray, design)) addLastPiece(board, tray, design);
}

/** The last piece spins up out of the gap. Then a picture's seams melt, or the tiles' marks rise in a fountain. */
export function celebrate(board: Board, tray: Tray, design: Design): void {
  const { picture, kinds, columns, rows } = design;
  const piece = addLastPiece(board, tray, design);
  const spin = { scale: { from: 0, to: 1 }, angle: { from: -216, to: 0 } };
  animate(piece, { ...spin, duration: 600, ease: 'Back.easeOut', easeParams: [picture ? 1.2 : 3] });
  burst(board, piece, tray.tile, BRASS_STAR.light, 12);
  const whole = addWhole(board, tray, design)?.setAlpha(0);
  // A mosaic waits for the wave to pass through its tiles.
  if (whole) animate(whole, { alpha: 1, delay: picture ? 560 : 900, duration: 560, ease: 'Sine.easeInOut' });
  if (!picture && !isCalm(board.scene)) {
    const marks = Array.from({ length: THROWN_MARKS }, (_, index) => {
      const cell = index % (columns * rows - 1);
      const mark = kinds ? mosaicMark(at(kinds, cell)) : markOf(cell + 1, columns);
      return thrownMark(board, tray.area, piece, mark, index);
    });
    fly(board, 'thrown marks', CELEBRATION_MILLISECONDS, marks);
  }
}

function thrownMark(board: Board, area: Area, from: Point, mark: Mark, index: number): Flight {
  const side = Math.round(Math.max(area.width, area.height) * 0.11);
  const image = board.art.canvasOf(markArt(mark, side));
  const across = area.x + area.width * (Math.random() * 1.5 - 0.25) - from.x;
  const up = area.height * (0.35 + Math.random() * 0.55);
  const [spin, size] = [Math.random() * 10 - 5, side * (0.55 + Math.random() * 0.45)];
  const start = (index / THROWN_MARKS) * 0.3;
  return (context, progress) => {
    const own = (progress - start) / 0.7;
    if (own <= 0 || own >= 1) return;
    context.translate(from.x + across * own, from.y - up * Math.sin(own * Math.PI * 1.1));
    context.rotate(spin * own);
    context.globalAlpha = 1 - own ** 8;
    context.drawImage(image, -size / 2, -size / 2, size, size);
  };
}
