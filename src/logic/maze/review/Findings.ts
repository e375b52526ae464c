import { TICKS_PER_SECOND } from '../../core/Countdown';
import type { Timeline } from '../../replay/Timeline';
import type { CoinChase } from '../CoinChase';
import { chronicle, type Catch, type Chronicle, type Life } from './chronicle';
import { findEscape, type Escape } from './escape';

/** A catch is looked at from at least this long before it, until a second after. */
const LEAD_UP_TICKS = 3 * TICKS_PER_SECOND;
/** Where a catch without an escape is marked. */
const LAST_LOOK_TICKS = TICKS_PER_SECOND;

export interface Lesson {
  /** From 1. */
  number: number;
  caught: Catch;
  life: Life;
  /** Undefined until it has been looked for. */
  escape?: Escape | 'none';
  /** The time worth stopping at: that of the escape, if there is one. */
  turningPoint: number;
}

/** What the Review knows of a game so far. */
export class Findings {
  story: Chronicle | undefined;
  lessons: Lesson[] = [];

  /** From 0 to 1, and undefined once all is known. */
  get progress(): number | undefined {
    const done = this.lessons.filter(({ escape }) => escape).length;
    if (!this.story) return 0;
    return done < this.lessons.length ? (done + 1) / (this.lessons.length + 1) : undefined;
  }

  /** Works in short slices, and calls `onNews` whenever there is more to show. */
  *study(timeline: Timeline<CoinChase>, onNews: () => void): Generator<void, void> {
    const story = yield* chronicle(timeline);
    this.story = story;
    this.lessons = story.catches.flatMap((caught, index) => {
      const life = this.lifeAt(caught.time);
      if (!life) return [];
      return {
        number: index + 1,
        caught,
        life,
        turningPoint: Math.max(life.from, caught.time - LAST_LOOK_TICKS),
      };
    });
    onNews();
    for (const lesson of this.lessons) {
      const escape = yield* findEscape(timeline, lesson.caught);
      lesson.escape = escape ?? 'none';
      lesson.turningPoint = escape?.time ?? lesson.turningPoint;
      onNews();
    }
  }

  /** The one in play, or just over. */
  lifeAt(time: number): Life | undefined {
    return this.story?.lives.findLast(({ from }) => from <= time);
  }

  /** The catch that is about to happen, or just has. */
  lessonAt(time: number): Lesson | undefined {
    return this.lessons.findLast(({ caught, life, turningPoint }) => {
      const from = Math.max(life.from, Math.min(turningPoint, caught.time - LEAD_UP_TICKS));
      return time >= from && time <= caught.time + TICKS_PER_SECOND;
    });
  }
}
