import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import type { Session } from '../../logic/core/Session';
import { Listeners } from '../../logic/helpers/Listeners';
import { Axis } from '../../logic/replay/Axis';
import { compareMoments, type Moment } from '../../logic/replay/Moment';
import { Playhead, type Happening } from '../../logic/replay/Playhead';
import type { Timeline } from '../../logic/replay/Timeline';
import type { Clock } from '../../platform/time/Clock';
import type { Present, Review } from '../../scenes/Reviewer';
import { LONGEST_FRAME_MILLISECONDS } from '../play/PlayClock';

const SPEEDS = [0.5, 1, 2, 4];
const LINGER_TICKS = 3 * TICKS_PER_SECOND;

/** The ticks that a wait is shown for. A longer one still looks longer, up to two and a half seconds. */
const shortened = (wait: number): number => Math.min(wait, 45 + wait / 10, 150);

/** Play, pause, step and seek along a Timeline. It knows nothing of what shows the game. */
export class Playback implements Present {
  readonly onHappening = new Listeners<Happening>();
  /** The session is another one. */
  readonly onJump = new Listeners();
  /** After each frame of play. */
  readonly onFrame = new Listeners();
  /** After anything that the player has asked for, and when play stops by itself. */
  readonly onChange = new Listeners();
  readonly onPlayedOut = new Listeners();
  readonly axis: Axis;
  speed = 1;
  /** How far play has gone into the next tick. */
  fraction = 1;
  private readonly playhead: Playhead;
  private readonly steps: Moment[];
  private readonly isLive: boolean;
  private frames: AbortController | undefined;

  constructor(
    private readonly clock: Clock,
    readonly timeline: Timeline,
    private readonly review: Review,
  ) {
    const { axis, isLive, steps } = review;
    const hasTicks = timeline.final.rules.tick !== undefined;
    this.playhead = new Playhead(timeline);
    this.axis = new Axis(timeline, axis ?? (hasTicks ? 'time' : 'moves'));
    this.isLive = isLive ?? hasTicks;
    this.steps = steps ?? timeline.log.map((_, index) => timeline.after(index + 1));
  }

  get moment(): Moment {
    return this.playhead.moment;
  }

  get session(): Session {
    return this.playhead.session;
  }

  get isPlaying(): boolean {
    return this.frames !== undefined;
  }

  /** From the end, it starts again. */
  play(): void {
    if (this.frames) return;
    if (this.isOver) this.seek(this.timeline.start);
    this.frames = new AbortController();
    this.fraction = 0;
    let last = this.clock.now();
    this.clock.eachFrame((now) => {
      const milliseconds = Math.min(Math.max(0, now - last), LONGEST_FRAME_MILLISECONDS);
      last = now;
      this.pass((milliseconds * this.speed * TICKS_PER_SECOND) / 1000);
    }, this.frames.signal);
    this.onChange.tell();
  }

  pause(): void {
    if (!this.frames) return;
    this.stop();
    this.onChange.tell();
  }

  toggle(): void {
    if (this.frames) this.pause();
    else this.play();
  }

  seek(moment: Moment): void {
    this.stop();
    if (compareMoments(moment, this.moment) !== 0) {
      this.playhead.seek(moment);
      this.onJump.tell();
    }
    this.onChange.tell();
  }

  /** A single move forward is shown as it was played. */
  step(side: 1 | -1): void {
    const { timeline, moment, axis } = this;
    const goal = axis.beyond(moment, side, this.steps) ?? (side > 0 ? timeline.end : timeline.start);
    if (goal.entries === moment.entries + 1 && !this.isLive) this.playTo(goal);
    this.seek(goal);
  }

  /** `wraps` goes round from the fastest to the slowest. */
  changeSpeed(by: 1 | -1, { wraps = false } = {}): void {
    const index = SPEEDS.indexOf(this.speed) + by;
    this.speed = SPEEDS[wraps ? index % SPEEDS.length : index] ?? this.speed;
    this.onChange.tell();
  }

  private get isOver(): boolean {
    return compareMoments(this.moment, this.timeline.end) >= 0;
  }

  private stop(): void {
    this.frames?.abort();
    this.frames = undefined;
    this.fraction = 1;
  }

  private playTo(goal: Moment): void {
    this.playhead.playTo(goal, (happening) => this.onHappening.tell(happening));
  }

  /** Lets so many of the watcher's ticks go by. */
  private pass(ticks: number): void {
    const { timeline, moment } = this;
    const next = timeline.before(moment.entries).time;
    const wait = next - timeline.after(moment.entries).time;
    const { rules } = this.session;
    const lingers = next - moment.time <= LINGER_TICKS && this.review.lingers?.(rules) === true;
    const isTrue = (this.isLive && rules.clockRuns) || lingers || wait === shortened(wait);
    const from = moment.time + this.fraction;
    // A hurried wait ends at its move, or the hurry would run on into what follows.
    const time = isTrue ? from + ticks : Math.min(next, from + (ticks * wait) / shortened(wait));
    this.fraction = time % 1;
    this.playTo(timeline.atTime(time));
    if (this.isOver) {
      this.pause();
      this.onPlayedOut.tell();
    } else this.onFrame.tell();
  }
}
