import { compareMoments, type Moment } from './Moment';
import type { Timeline } from './Timeline';

/** What a scrubber runs by: the entries of the log, or ticks. */
export class Axis {
  readonly length: number;

  constructor(
    private readonly timeline: Timeline,
    readonly unit: 'moves' | 'time',
  ) {
    this.length = this.placeOf(timeline.end);
  }

  placeOf({ time, entries }: Moment): number {
    return this.unit === 'moves' ? entries : time;
  }

  momentAt(place: number): Moment {
    const { timeline } = this;
    const whole = Math.round(place);
    if (whole >= this.length) return timeline.end;
    if (whole <= 0) return timeline.start;
    return this.unit === 'moves' ? timeline.after(whole) : timeline.atTime(whole);
  }

  /** By moves, all the wait between two of them is one place. */
  compare(one: Moment, other: Moment): number {
    return this.unit === 'moves' ? one.entries - other.entries : compareMoments(one, other);
  }

  /** The nearest of these, which are in order, that lies on that side. */
  beyond(from: Moment, side: 1 | -1, stops: readonly Moment[]): Moment | undefined {
    const isBeyond = (stop: Moment): boolean => this.compare(stop, from) * side > 0;
    return side > 0 ? stops.find(isBeyond) : stops.findLast(isBeyond);
  }
}
