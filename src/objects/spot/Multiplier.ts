import { centreOf, type Area } from '../../logic/geometry/Area';
import { MOST_MULTIPLIER, STREAK_TICKS } from '../../logic/spot/Marathon';
import type { Run } from '../../logic/spot/state';
import type { Board } from '../Board';
import { LiveDrawing } from '../LiveDrawing';
import { animateOnly } from '../motion';
import { corners, disc, lettering, polygon, type Context } from '../paint';
import { GILT, PINK, PLUM } from './colours';

const MIDDLE = { x: 0, y: 0 };

/** A medal with a marathon's multiplier on it. Its rim runs out as the time for a quick find does. */
export class Multiplier extends LiveDrawing {
  constructor(board: Board, room: Area, run: Run) {
    super(board, 'multiplier', (context) => paintMedal(context, Math.min(room.width, room.height), run));
    this.copyPosition(centreOf(room));
  }

  pop(): void {
    animateOnly(this.setScale(1.45), { scale: 1, duration: 320, ease: 'Back.easeOut' });
  }
}

function paintMedal(context: Context, size: number, { multiplier, streakLeft }: Run): void {
  const isUp = multiplier > 1;
  context.scale(size / 100, size / 100);
  if (multiplier === MOST_MULTIPLIER) polygon(context, corners(MIDDLE, 24, 58, 46), 2, GILT.face);
  disc(context, 0, 0, 48, isUp ? PLUM : '#eda3c2');
  context.beginPath();
  context.arc(0, 0, 41.5, -Math.PI / 2, Math.PI * ((2 * streakLeft) / STREAK_TICKS - 0.5));
  context.strokeStyle = PINK;
  context.lineWidth = 9;
  context.stroke();
  disc(context, 0, 0, 35, isUp ? GILT.light : '#fff6ee');
  lettering(context, `×${multiplier}`, { ...MIDDLE, size: 46, colour: PLUM });
}
