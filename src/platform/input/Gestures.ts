import { directionTowards, type Direction, type Point } from '../../logic/geometry/direction';
import { distance } from '../../logic/geometry/distance';
import type { Receiver } from './Action';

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
  touch: boolean;
}

/** Turns pointers into taps, swipes, drags and pinches. A swipe counts as soon as it is long enough. */
export class Gestures {
  private readonly contacts = new Map<number, Contact>();

  constructor(private readonly receiver: Receiver) {}

  down(id: number, point: Point, touch: boolean): void {
    this.contacts.set(id, { start: point, last: point, anchor: point, mayTap: true, touch });
    if (this.isPinch) for (const contact of this.contacts.values()) contact.mayTap = false;
  }

  move(id: number, point: Point): void {
    const contact = this.contacts.get(id);
    if (!contact) {
      this.receiver.act({ type: 'hover', ...point });
      return;
    }
    const { last } = contact;
    contact.last = point;
    if (distance(contact.start, point) > TAP_SLOP) contact.mayTap = false;
    if (contact.mayTap) return;

    this.follow(contact, 'moved');
    const share = 1 / this.contacts.size;
    this.receiver.act({ type: 'drag', by: { x: (point.x - last.x) * share, y: (point.y - last.y) * share } });
    const other = [...this.contacts.values()].find((candidate) => candidate !== contact)?.last;
    if (other && this.isPinch) this.pinch(other, last, point);
    else this.swipe(contact, point);
  }

  /** Taps count in the order in which the fingers landed, so one that lifts takes the earlier ones with it. */
  up(id: number): void {
    for (const [each, contact] of this.contacts) {
      const { mayTap, touch, start } = contact;
      if (mayTap || each === id) this.contacts.delete(each);
      if (each === id) this.follow(contact, 'lifted');
      if (mayTap) this.receiver.act({ type: 'tap', touch, ...start });
      if (each === id) return;
    }
  }

  cancel(id: number): void {
    const contact = this.contacts.get(id);
    this.contacts.delete(id);
    if (contact) this.follow(contact, 'lost');
  }

  cancelAll(): void {
    for (const id of this.contacts.keys()) this.cancel(id);
  }

  private follow({ mayTap, start, last }: Contact, phase: 'moved' | 'lifted' | 'lost'): void {
    if (!mayTap && this.receiver.followsFinger)
      this.receiver.act({ type: 'finger', phase, start, point: last });
  }

  private get isPinch(): boolean {
    return this.receiver.zooms && this.contacts.size > 1;
  }

  private pinch(still: Point, from: Point, to: Point): void {
    const factor = Math.max(1, distance(still, to)) / Math.max(1, distance(still, from));
    this.receiver.act({ type: 'zoom', factor, centre: { x: (still.x + to.x) / 2, y: (still.y + to.y) / 2 } });
  }

  private swipe(contact: Contact, point: Point): void {
    if (distance(contact.anchor, point) < SWIPE_LENGTH) return;
    const direction = directionTowards(contact.anchor, point);
    const { swiped } = contact;
    contact.anchor = point;
    contact.swiped = direction;
    if (direction !== swiped)
      this.receiver.act({ type: 'direction', direction, repeat: Boolean(swiped), swipe: true });
  }
}
