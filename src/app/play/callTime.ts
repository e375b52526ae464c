import { URGENT_SECONDS } from '../../logic/core/Countdown';
import type { Services } from '../Services';

const WARNING_SECONDS = [30, 10];

/** Ticks and speaks as a countdown goes down, whether by a second or by a penalty that jumps past a warning. */
export function callTime({ sound, notices, locale }: Services, before = 0, now = 0): void {
  if (now >= before || now === 0) return;
  if (now <= URGENT_SECONDS) sound.play('tick');
  if (WARNING_SECONDS.some((seconds) => now <= seconds && seconds < before))
    notices.announceTime(locale.text.secondsLeft(now));
}
