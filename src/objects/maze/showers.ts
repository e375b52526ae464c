// The last moment of a game: things rise from a win, and drift down on a loss.
import { ArtImage } from '../ArtImage';
import { animate, isCalm } from '../motion';
import { cellArt } from './cellArt';
import type { Drawing } from './drawing';
import type { MazeBoard } from './MazeBoard';

interface Shower {
  pieces: number;
  milliseconds: number;
  /** Shares of the maze's height: where the highest piece may start, and how far each goes down. */
  top: number;
  fall: number;
  /** The most that one turns, in degrees. */
  spin: number;
}

export const WIN: Shower = { pieces: 24, milliseconds: 1900, top: 0.5, fall: -0.6, spin: 20 };
export const LOSS: Shower = { pieces: 14, milliseconds: 1300, top: 0, fall: 0.3, spin: 200 };
/** With reduced motion, only long enough to see the host. */
const CALM_MILLISECONDS = 600;

/** Returns how long it lasts. */
export function shower(
  board: MazeBoard,
  { pieces, milliseconds, top, fall, spin }: Shower,
  drawing: Drawing,
): number {
  if (isCalm(board.scene)) return CALM_MILLISECONDS;
  const { x, y, width, height } = board.area;
  const size = Math.max(width, height) / 17;
  const art = cellArt('shower', size, 1.8, () => drawing);
  for (let index = 0; index < pieces; index++) {
    const start = y + height * (top + Math.random() / 2);
    const piece = new ArtImage(board, x + (width * (index + 0.5)) / pieces, start, art);
    const delay = Math.random() * milliseconds * 0.3;
    const duration = milliseconds - delay;
    const sway = Math.random() * 2 - 1;
    animate(piece.setDepth(5).setScale(0), { scale: 0.6 + Math.random() * 0.6, delay, duration: 260 });
    animate(piece, {
      x: piece.x + sway * size * 2,
      y: start + height * fall,
      angle: sway * spin,
      alpha: { value: 0, ease: 'Quint.easeIn' },
      ease: 'Sine.easeInOut',
      delay,
      duration,
      onComplete: () => piece.destroy(),
    });
  }
  return milliseconds;
}
