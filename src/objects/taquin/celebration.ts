import type { Point } from '../../logic/geometry/direction';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { burst, fly, type Flight } from '../effects';
import { animate, isCalm } from '../motion';
import type { Tray } from '../Tray';
import { BRASS_STAR, markOf } from './marks';
import { markArt } from './materials';

export const CELEBRATION_MILLISECONDS = 1700;
const THROWN_MARKS = 40;

/** The brass star that fills the gap of a solved board. */
export function addStar(board: Board, tray: Tray): ArtImage {
  const { x, y } = tray.centre(tray.columns * tray.rows - 1);
  return new ArtImage(board, x, y, markArt(BRASS_STAR, Math.round(tray.tile * 0.86))).setDepth(3);
}

/** The star spins up out of the gap, and throws a fountain of the tiles' marks over the board. */
export function celebrate(board: Board, tray: Tray): void {
  const star = addStar(board, tray);
  if (isCalm(board.scene)) return;
  const spin = { scale: { from: 0, to: 1 }, angle: { from: -216, to: 0 } };
  animate(star, { ...spin, duration: 700, ease: 'Back.easeOut', easeParams: [3] });
  burst(board, star, tray.tile, BRASS_STAR.light, 12);
  const marks = Array.from({ length: THROWN_MARKS }, (_, index) => thrownMark(board, tray, star, index));
  fly(board, 'thrown marks', CELEBRATION_MILLISECONDS, marks);
}

function thrownMark(board: Board, { area, columns, rows }: Tray, from: Point, index: number): Flight {
  const side = Math.round(Math.max(area.width, area.height) * 0.11);
  const image = board.art.canvasOf(markArt(markOf((index % (columns * rows - 1)) + 1, columns), side));
  const across = area.width * (Math.random() * 1.5 - 1.15);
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
