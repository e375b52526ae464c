import { onAbort } from '../../logic/helpers/signals';
import { untilMidnight, type LocalTime } from '../../logic/records/dates';

/** A timer stands still while the device sleeps, and knows nothing of its clock being set. */
const LONGEST_WAIT_MILLISECONDS = 60_000;

/** The player's own date and time. */
export class Calendar {
  now(): LocalTime {
    return { time: Date.now(), offset: -new Date().getTimezoneOffset() };
  }

  /** As YYYY-MM-DD. */
  today(): string {
    const { time, offset } = this.now();
    return new Date(time + offset * 60_000).toISOString().slice(0, 10);
  }

  /** In milliseconds. The clocks may change before then, so the present offset will not do. */
  untilTomorrow(): number {
    const { time } = this.now();
    return new Date(time).setHours(24, 0, 0, 0) - time;
  }

  onNewDay(listener: () => void, signal: AbortSignal): void {
    let date = this.today();
    let timer: ReturnType<typeof setTimeout>;
    const look = (): void => {
      timer = setTimeout(look, Math.min(untilMidnight(this.now()), LONGEST_WAIT_MILLISECONDS));
      if (date !== (date = this.today())) listener();
    };
    look();
    onAbort(signal, () => clearTimeout(timer));
  }
}
