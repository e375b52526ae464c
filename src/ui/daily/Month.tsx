import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isOpenDay } from '../../logic/daily/day';
import { weeksOf } from '../../logic/daily/month';
import { STEP } from '../../logic/geometry/direction';
import { MOST_STARS } from '../../logic/journey/stars';
import { starsOfDay, type DailyLog } from '../../logic/records/dailyLog';
import { addDays, monthOf } from '../../logic/records/dates';
import type { PadAction } from '../../platform/input/Gamepads';
import { FIRST_WEEKDAY } from '../../text/daily';
import { Icon } from '../controls/Icon';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import { StarRow } from '../journey/StarRow';
import { useWords } from './words';

interface MonthProps {
  name: string;
  /** The one day that Tab stops at. Its month is the one shown. */
  cursor: string;
  today: string;
  log: DailyLog;
  moveTo: (date: string) => void;
  pick: (date: string) => void;
}

function DayButton({ date, cursor, today, log, pick }: MonthProps & { date: string }): VNode {
  const { text, games } = useUi();
  const words = useWords();
  const results = Object.values(log[date] ?? {});
  const [stars, all] = [starsOfDay(log[date] ?? {}), games.length * MOST_STARS];
  const isPlayed = results.length > 0;
  // One game on the day is what the streak asks for.
  const isLate = isPlayed && results.every(({ late }) => late);
  const isOpen = isPlayed || isOpenDay(date, today);
  const label = [
    text.format.date(date),
    isOpen && (isLate ? words.playedLate : isPlayed ? words.playedOnTheDay : words.notPlayed),
    isPlayed && text.daily.done(results.length, games.length),
    stars !== undefined && text.journey.starsOf(stars, all),
  ];
  return (
    <button
      class={classes(
        date === cursor && 'main',
        isPlayed && 'played',
        isLate && 'late',
        stars === all && 'perfect',
      )}
      tabIndex={date === cursor ? undefined : -1}
      aria-label={label.filter(Boolean).join(', ')}
      aria-current={date === today ? 'date' : undefined}
      aria-disabled={!isOpen}
      onClick={() => isOpen && pick(date)}
    >
      <span>{Number(date.slice(-2))}</span>
      {isPlayed && (
        <b>
          {stars === undefined ? <Icon name="check" /> : <StarRow earned={Math.min(stars, 1)} of={1} />}
          {stars}
        </b>
      )}
    </button>
  );
}

/** Left and right run on into the next month. Up and down stop at its edge, so that a gamepad can leave it. */
export function Month(props: MonthProps): VNode {
  const { name, cursor, moveTo } = props;
  const words = useWords();
  const firstWeekday = FIRST_WEEKDAY[useUi().locale.language];
  const table = useRef<HTMLTableElement>(null);
  const isSteered = useRef(false);
  const weeks = weeksOf(monthOf(cursor), firstWeekday);
  useLayoutEffect(() => {
    const steer = (event: Event): void => {
      const action = (event as CustomEvent<PadAction>).detail;
      if (action.type !== 'direction') return;
      const { x, y } = STEP[action.direction];
      const date = addDays(cursor, x + 7 * y);
      if (y !== 0 && monthOf(date) !== monthOf(cursor)) return;
      event.preventDefault();
      isSteered.current = true;
      moveTo(date);
    };
    const button = table.current?.querySelector<HTMLElement>('.main');
    if (isSteered.current) button?.focus();
    isSteered.current = false;
    button?.addEventListener('steer', steer);
    return () => button?.removeEventListener('steer', steer);
  }, [cursor]);
  return (
    <table ref={table} class="month" aria-label={name}>
      <thead>
        <tr>
          {words.weekdays.map((_, place) => (
            <th scope="col" abbr={words.weekdays[(place + firstWeekday) % 7]}>
              {words.shortWeekdays[(place + firstWeekday) % 7]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr>
            {week.map((date) => (
              <td>{date && <DayButton {...props} date={date} />}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
