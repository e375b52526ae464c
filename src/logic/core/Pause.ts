import { Listeners } from '../helpers/Listeners';

/** `player` is the pause screen; `hidden` is a lost focus or a hidden tab. */
export type PauseReason = 'player' | 'dialog' | 'hidden' | 'advert' | 'host';

/** Play stops while any reason holds, so that no reason can undo another. */
export class Pause {
  readonly onChange = new Listeners();
  private readonly reasons = new Set<PauseReason>();

  get active(): boolean {
    return this.reasons.size > 0;
  }

  hasAny(...reasons: PauseReason[]): boolean {
    return reasons.some((reason) => this.reasons.has(reason));
  }

  set(reason: PauseReason, holds: boolean): void {
    if (holds === this.reasons.has(reason)) return;
    if (holds) this.reasons.add(reason);
    else this.reasons.delete(reason);
    this.onChange.tell();
  }
}
