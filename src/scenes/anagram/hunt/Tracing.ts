import type { Hunt } from '../../../logic/anagram/hunt/Hunt';
import type { HuntMove } from '../../../logic/anagram/hunt/moves';
import type { Wheel } from '../../../objects/anagram/hunt/Wheel';
import type { Action } from '../../../platform/input/Action';

/** In a tile's radii. A finger starts on a tile more loosely than it passes over one. */
export const PRESS_REACH = 1.3;
const PASS_REACH = 0.82;

/** A finger sliding over the wheel. One that stays on its first tile is only a clumsy tap. */
export class Tracing {
  /** Undefined between slides, and for one that began off the tiles. */
  private first: number | undefined;
  private hasLeftFirst = false;
  private isDown = false;

  constructor(
    private readonly play: (move: HuntMove) => void,
    private readonly submit: () => void,
  ) {}

  follow(
    { phase, start, point }: Extract<Action, { type: 'finger' }>,
    wheel: Pick<Wheel, 'tileAt' | 'finger'>,
    { round }: Pick<Hunt, 'round'>,
  ): void {
    if (!this.isDown) [this.first, this.hasLeftFirst] = [wheel.tileAt(start, PRESS_REACH), false];
    this.isDown = phase === 'moved';
    const { first } = this;
    wheel.finger = this.isDown && first !== undefined ? point : undefined;
    if (first === undefined) return;

    if (phase === 'moved') {
      const tile = wheel.tileAt(point, PASS_REACH);
      if (round.answer.length === 0) this.pick(first);
      if (tile === undefined || (tile === first && !this.hasLeftFirst)) return;
      // A slide is a word of its own, whatever was tapped before it.
      if (!this.hasLeftFirst && round.answer.join() !== String(first)) {
        this.play({ type: 'clear' });
        this.pick(first);
      }
      this.hasLeftFirst = true;
      if (tile === round.answer.at(-2)) this.play({ type: 'takeBack' });
      else if (!round.answer.includes(tile)) this.pick(tile);
    } else if (!this.hasLeftFirst) {
      if (phase === 'lifted' && !round.answer.includes(first)) this.pick(first);
    } else if (phase === 'lifted' && round.answer.length > 1) this.submit();
    else this.play({ type: 'clear' });
  }

  private pick(tile: number): void {
    this.play({ type: 'pick', tile });
  }
}
