import type { Point } from '../../logic/geometry/direction';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { burst } from '../effects';
import { animate, isCalm } from '../motion';
import type { Tray } from '../Tray';
import { BRASS_STAR, markOf } from './marks';
import { markArt } from './materials';

const THROWN_MARKS = 30;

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
  for (let index = 0; index < THROWN_MARKS; index++) throwMark(board, tray, star, index);
}

function throwMark(board: Board, { area, columns, rows }: Tray, from: Point, index: number): void {
  const mark = markOf((index % (columns * rows - 1)) + 1, columns);
  const size = Math.round(Math.max(area.width, area.height) * 0.1);
  const piece = new ArtImage(board, from.x, from.y, markArt(mark, size)).setDepth(6).setScale(0);
  const flight = { delay: 120 + index * 16, duration: 1100 };
  const half = { duration: flight.duration / 2, yoyo: true };
  board.scene.tweens.add({
    targets: piece,
    ...flight,
    x: area.x + area.width * (Math.random() * 1.2 - 0.25),
    y: { value: area.y + area.height * (Math.random() * 0.5 - 0.1), ease: 'Quad.easeOut', ...half },
    scale: { value: 0.6 + Math.random() * 0.4, ease: 'Expo.easeOut', ...half },
    angle: Math.random() * 360 - 180,
    onComplete: () => piece.destroy(),
  });
}
