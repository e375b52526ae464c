import { TICKS_PER_SECOND, URGENT_SECONDS } from '../../logic/core/Countdown';
import type { Session } from '../../logic/core/Session';
import type { Spot } from '../../logic/spot/Spot';
import type { Strings } from '../../text/en';
import type { SpotWords } from '../../text/spot/en';
import type { Stat } from '../../ui/hud/HudModel';

/** The count, and the clock, which counts up where there is no limit. */
export function statsOf({ rules, save }: Session<Spot>, text: Strings, words: SpotWords): Stat[] {
  const { secondsLeft } = rules;
  const value = text.format.clock(secondsLeft ?? Math.floor(save.ticks / TICKS_PER_SECOND));
  const urgent = secondsLeft !== undefined && secondsLeft <= URGENT_SECONDS && !rules.outcome;
  return [
    { name: 'found', label: words.found, value: `${rules.found}/${rules.total}` },
    { name: 'time', label: text.time, value, icon: 'timer', big: true, steady: !urgent, urgent },
  ];
}
