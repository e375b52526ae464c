import { Listeners } from '../helpers/Listeners';

/**
 * `player` is the pause screen; `hidden` is a lost focus or a hidden tab; `unseen` is a frame that its host has hidden
 * or scrolled away; `blank` is a canvas that the browser has lost.
 */
export type PauseReason = 'player' | 'dialog' | 'hidden' | 'unseen' | 'blank' | 'advert' | 'host';

/** Play stops while any reason holds, so that no reason can undo another. */
export class Pause {
  readonly onChange = new Listeners();
  readonly onPlayerCome = new Listeners();
  private readonly reasons = new Set<PauseReason>();

  /** While it `awaitsPlayer`, as in a frame that nobody has touched, a board takes moves but its clock stands still. */
  constructor(public awaitsPlayer = false) {}

  get active(): boolean {
    return this.reasons.size > 0;
  }

  hasAny(...reasons: PauseReason[]): boolean {
    return reasons.some((reason) => this.reasons.has(reason));
  }

  notePlayer(): void {
    if (!this.awaitsPlayer) return;
    this.awaitsPlayer = false;
    this.onPlayerCome.tell();
  }

  set(reason: PauseReason, holds: boolean): void {
    if (holds === this.reasons.has(reason)) return;
    if (holds) this.reasons.add(reason);
    else this.reasons.delete(reason);
    this.onChange.tell();
  }
}
