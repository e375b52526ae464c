import { ringRadius } from '../../logic/spot/ring';
import { HINT_RADIUS, type Spot } from '../../logic/spot/Spot';
import type { Difference } from '../../logic/spot/state';
import type { Board } from '../Board';
import { LiveDrawing } from '../LiveDrawing';
import { animate, animateOnly } from '../motion';
import type { Context } from '../paint';
import type { Copies } from './Copies';
import { paintGleam, paintRing, paintSpotlights } from './marks';

/** Picture pixels. A missed difference gets a wider ring, so that it stands out on a small copy too. */
export const LEAST_MISSED_RADIUS = 48;

/** All that is drawn over one copy. */
export class Rings extends LiveDrawing {
  /** Tweened: how many times too large the newest rings still are, and how far the gleam has come. */
  swell = 1;
  gleamed = 1;
  private newest: Difference | undefined;

  constructor(
    board: Board,
    private readonly copies: Copies,
    private readonly copy: number,
    private readonly rules: () => Spot,
  ) {
    super(board, 'rings');
    this.paint = (context) => this.paintAll(context);
  }

  closeIn(find: Difference): void {
    this.newest = find;
    this.settle(260);
  }

  /** Closes in on all that were missed. */
  reveal(): void {
    this.newest = undefined;
    this.settle(700);
  }

  gleam(): void {
    this.gleamed = 0;
    animate(this, { gleamed: 1, duration: 800, ease: 'Sine.easeInOut' });
  }

  private settle(duration: number): void {
    this.swell = 1.6;
    animateOnly(this, { swell: 1, duration, ease: 'Back.easeOut' });
  }

  private paintAll(context: Context): void {
    const { state, outcome } = this.rules();
    const { pen } = this.copies;
    this.copies.lookThroughLens(context, this.copy);
    for (const find of state.differences.filter(({ found }) => found)) {
      const swell = find === this.newest ? this.swell : 1;
      paintRing(context, 'found', find, ringRadius(find.radius, pen) * swell, pen);
    }
    if (outcome === 'lost') {
      const missed = state.differences
        .filter(({ found }) => !found)
        .map(({ x, y, radius }) => ({
          x,
          y,
          radius: ringRadius(Math.max(radius, LEAST_MISSED_RADIUS), pen),
        }));
      paintSpotlights(context, missed);
      for (const ring of missed) paintRing(context, 'revealed', ring, ring.radius * this.swell, pen);
    } else if (state.hint && !outcome) {
      paintSpotlights(context, [{ ...state.hint, radius: HINT_RADIUS }]);
      paintRing(context, 'hint', state.hint, HINT_RADIUS, pen);
    }
    if (this.gleamed < 1) paintGleam(context, this.gleamed);
  }
}
