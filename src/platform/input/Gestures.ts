import type { Direction, Point } from '../../logic/geometry/direction';
import type { Action } from './Action';

/** CSS pixels. A finger wobbles during a tap, and a swipe must not need the whole screen. */
const TAP_SLOP = 12;
const SWIPE_LENGTH = 22;

interface Contact {
  start: Point;
  last: Point;
  /** Where the current leg of a swipe began. */
  anchor: Point;
  swiped?: Direction;
  mayTap: boolean;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns pointers into taps, swipes, drags and pinches. A swipe counts as soon as it is long enough. */
export class Gestures {
  private readonly contacts = new Map<number, Contact>();
  private lastTap: Point | undefined;

  constructor(private readonly emit: (action: Action) => void) {}

  down(id: number, point: Point): void {
    this.contacts.set(id, { start: point, last: point, anchor: point, mayTap: true });
    if (this.contacts.size > 1) for (const contact of this.contacts.values()) contact.mayTap = false;
  }

  move(id: number, point: Point): void {
    const contact = this.contacts.get(id);
    if (!contact) {
      this.emit({ type: 'hover', ...point });
      return;
    }
    const { last } = contact;
    contact.last = point;
    if (distance(contact.start, point) > TAP_SLOP) contact.mayTap = false;
    if (contact.mayTap) return;

    const share = 1 / this.contacts.size;
    this.emit({ type: 'drag', by: { x: (point.x - last.x) * share, y: (point.y - last.y) * share } });
    const other = [...this.contacts.values()].find((candidate) => candidate !== contact)?.last;
    if (other) this.pinch(other, last, point);
    else this.swipe(contact, point);
  }

  /** `soon` says that the last tap was only a moment ago. */
  up(id: number, touch: boolean, soon = false): void {
    const contact = this.contacts.get(id);
    this.cancel(id);
    if (!contact?.mayTap) return;
    const double = soon && this.lastTap !== undefined && distance(this.lastTap, contact.start) <= TAP_SLOP;
    this.lastTap = contact.start;
    this.emit({ type: 'tap', touch, double, ...contact.start });
  }

  cancel(id: number): void {
    this.contacts.delete(id);
  }

  private pinch(still: Point, from: Point, to: Point): void {
    const factor = Math.max(1, distance(still, to)) / Math.max(1, distance(still, from));
    this.emit({ type: 'zoom', factor, centre: { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 } });
  }

  private swipe(contact: Contact, point: Point): void {
    if (distance(contact.anchor, point) < SWIPE_LENGTH) return;
    const x = point.x - contact.anchor.x;
    const y = point.y - contact.anchor.y;
    const direction = Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up';
    const { swiped } = contact;
    contact.anchor = point;
    contact.swiped = direction;
    if (direction !== swiped)
      this.emit({ type: 'direction', direction, repeat: Boolean(swiped), swipe: true });
  }
}
