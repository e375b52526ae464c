import { at } from '../../logic/helpers/at';
import { ringRadius } from '../../logic/spot/ring';
import type { Difference } from '../../logic/spot/state';
import type { Board } from '../Board';
import { Hand } from '../Hand';
import type { Copies } from './Copies';
import { paintRing } from './marks';

/** The fingertip rests this share of the way to a change's edge: on it, and yet hiding little of it. */
const OFF_CENTRE = 0.7;

/** The tutorial's hand on one copy, and a ring on both, so that the player sees what to compare. */
export class Guide {
  private readonly hand: Hand;
  private target: Difference | undefined;

  constructor(
    board: Board,
    private readonly copies: Copies,
  ) {
    copies.overlay('guide', (context) => {
      const { target } = this;
      if (target) paintRing(context, 'hint', target, ringRadius(target.radius, 3 * copies.pen), copies.pen);
    });
    this.hand = new Hand(board, Math.max(44, copies.width * 0.11));
  }

  get isShown(): boolean {
    return this.target !== undefined;
  }

  pointAt(target: Difference, copy: number): void {
    this.target = target;
    const tip = at(this.copies.onScreen({ x: target.x, y: target.y + target.radius * OFF_CENTRE }), copy);
    // A zoom can leave the change out of view.
    if (this.copies.pointAt(at(this.copies.onScreen(target), copy))?.copy === copy) this.hand.tap(tip);
    else this.hand.hide();
  }

  hide(): void {
    this.target = undefined;
    this.hand.hide();
  }
}
