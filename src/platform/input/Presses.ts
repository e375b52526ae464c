import type { Point } from '../../logic/geometry/direction';
import { Listeners } from '../../logic/helpers/Listeners';
import type { Clock } from '../time/Clock';

/** As most systems count a double click. */
const DOUBLE_MILLISECONDS = 500;
/** How long a hand takes to notice a screen that it did not ask for. */
const REACTION_MILLISECONDS = 700;
/** CSS pixels between the halves of a double press. */
const SLOP = { mouse: 8, finger: 30 };

export interface Press {
  /** A key's code, a gamepad's button, `mouse` or `finger`. */
  source: string;
  place?: Point;
  /** For a key or a gamepad: what has the focus. */
  focus?: unknown;
  /** When it happened, which on a busy page is well before it is heard. */
  time: number;
  /** Whether it picks or presses, as opposed to steering or typing, where a quick second press is meant. */
  activates: boolean;
  /** It is beside a dialog, and so cannot have been caught out by what that shows. */
  isBeside?: boolean;
}

/** Says whether a press may act at this moment. It can be kept, and asked again when the press lifts or repeats. */
export type MayAct = () => boolean;

/**
 * The one rule for every device: a press belongs to the screen on which it began, and acts on no other.
 * The second half of a double press began with the first, and a press that could not yet have been an answer to
 * this screen began on the last.
 */
export class Presses {
  readonly onNewScreen = new Listeners();
  /** Told whether the screen is still too new to press. */
  readonly onSettling = new Listeners<boolean>();
  private screen = 0;
  private last: { press: Press; mayAct: MayAct } | undefined;
  private settling: AbortController | undefined;

  constructor(private readonly clock: Pick<Clock, 'wait'>) {}

  /** For whatever changes what a press would do: a page, a dialog, a round. `unasked` if time brought it. */
  newScreen({ unasked = false } = {}): void {
    this.screen++;
    this.onNewScreen.tell();
    this.setSettling(unasked);
  }

  begin(press: Press): MayAct {
    const { last, screen } = this;
    const isDouble = press.activates && last && isSecondHalf(last.press, press);
    if (isDouble && (!last.mayAct() || last.press.focus !== press.focus)) return () => false;
    const isEarly = press.activates && !press.isBeside && this.settling !== undefined;
    this.last = { press, mayAct: () => !isEarly && screen === this.screen };
    return this.last.mayAct;
  }

  private setSettling(settling: boolean): void {
    this.settling?.abort();
    this.settling = settling ? new AbortController() : undefined;
    this.onSettling.tell(settling);
    if (this.settling)
      void this.clock.wait(REACTION_MILLISECONDS, this.settling.signal).then(() => this.setSettling(false));
  }
}

function isSecondHalf(first: Press, { source, place, time }: Press): boolean {
  const apart = first.place && place ? Math.hypot(place.x - first.place.x, place.y - first.place.y) : 0;
  const slop = source === 'mouse' ? SLOP.mouse : SLOP.finger;
  return source === first.source && time - first.time < DOUBLE_MILLISECONDS && apart <= slop;
}
