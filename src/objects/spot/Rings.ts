import { ringRadius } from '../../logic/spot/ring';
import { HINT_RADIUS, type Difference, type Spot } from '../../logic/spot/Spot';
import type { Board } from '../Board';
import { LiveDrawing } from '../LiveDrawing';
import { animate } from '../motion';
import type { Context } from '../paint';
import { paintGleam, paintRing, paintSpotlights } from './marks';

/** What the rings need of their board. */
interface Viewed extends Board {
  readonly pen: number;
  lookThroughLens(context: Context): void;
}

/** All that is drawn over one copy. */
export class Rings extends LiveDrawing {
  /** Tweened: how many times too large the newest rings still are, and how far the gleam has come. */
  swell = 1;
  gleamed = 1;
  private newest: readonly Difference[] = [];

  constructor(
    private readonly board: Viewed,
    private readonly rules: Spot,
  ) {
    super(board, 'rings');
    this.paint = (context) => this.paintAll(context);
  }

  closeIn(differences: readonly Difference[]): void {
    this.newest = differences;
    this.swell = 1.6;
    animate(this, { swell: 1, duration: this.rules.outcome === 'lost' ? 700 : 260, ease: 'Back.easeOut' });
  }

  gleam(): void {
    this.gleamed = 0;
    animate(this, { gleamed: 1, duration: 800, ease: 'Sine.easeInOut' });
  }

  private paintAll(context: Context): void {
    const { state, outcome } = this.rules;
    const { pen } = this.board;
    const rings = state.differences
      .filter(({ found }) => found || outcome)
      .map((each) => ({ ...each, radius: ringRadius(each.radius, pen), isNew: this.newest.includes(each) }));
    const hint = state.hint && !outcome ? { ...state.hint, radius: HINT_RADIUS } : undefined;
    this.board.lookThroughLens(context);
    if (hint || outcome === 'lost') paintSpotlights(context, hint ? [hint] : rings);
    for (const ring of rings)
      paintRing(
        context,
        ring.found ? 'found' : 'revealed',
        ring,
        ring.radius * (ring.isNew ? this.swell : 1),
        pen,
      );
    if (hint) paintRing(context, 'hint', hint, hint.radius, pen);
    if (this.gleamed < 1) paintGleam(context, this.gleamed);
  }
}
