import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { FIRST_DAY } from '../../logic/daily/day';
import { starsOfDay, type DailyLog } from '../../logic/records/dailyLog';
import { addMonths, monthOf } from '../../logic/records/dates';
import { Icon } from '../controls/Icon';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { useFresh } from '../core/useFresh';
import { Dialog } from '../dialogs/Dialog';
import { StarRow } from '../journey/StarRow';
import { Month } from './Month';
import { useWords } from './words';
import './calendar.css';

/** One month's record, and the day in it that has the cursor. */
interface Page {
  cursor: string;
  log: DailyLog;
}

interface CalendarProps {
  first: Page;
  firstMonth: string;
  pick: (date: string) => void;
}

function Calendar({ first, firstMonth, pick }: CalendarProps): VNode {
  const { text, records, calendar } = useUi();
  const words = useWords();
  const today = useFresh(calendar.today(), () => Promise.resolve(calendar.today()));
  const [{ cursor, log }, setPage] = useState(first);
  const wanted = useRef(cursor);
  const month = monthOf(cursor);
  const isShown = (date: string): boolean => monthOf(date) >= firstMonth && monthOf(date) <= monthOf(today);
  const moveTo = async (date: string): Promise<void> => {
    if (!isShown(date)) return;
    wanted.current = date;
    const page = {
      cursor: date,
      log: monthOf(date) === month ? log : await records.daily.log(monthOf(date)),
    };
    if (wanted.current === date) setPage(page);
  };
  const turn = (step: number, label: string): VNode => {
    const date = `${addMonths(month, step)}-01`;
    return (
      <button
        class="round"
        aria-label={label}
        aria-disabled={!isShown(date)}
        onClick={() => void moveTo(date)}
      >
        <Icon name="chevron" />
      </button>
    );
  };
  const days = Object.values(log);
  const stars = days.reduce((sum, day) => sum + (starsOfDay(day) ?? 0), 0);
  const name = `${words.months[Number(month.slice(-2)) - 1]} ${month.slice(0, 4)}`;
  return (
    <Dialog title={words.calendar}>
      <div class="turner">
        {turn(-1, words.earlierMonth)}
        <p aria-live="polite">
          <b>{name}</b>
          <small>
            {` ${words.daysPlayed(days.length)} `}
            <span role="img" aria-label={text.journey.stars(stars)}>
              <StarRow earned={1} of={1} />
              {stars}
            </span>
          </small>
        </p>
        {turn(1, words.laterMonth)}
      </div>
      <Month {...{ name, cursor, today, log, pick }} moveTo={(date) => void moveTo(date)} />
      <p class="month-key quiet">
        <span>
          <i class="played" />
          {words.playedOnTheDay}
        </span>
        <span>
          <i class="played late" />
          {words.playedLate}
        </span>
        <span>{words.pickDay}</span>
      </p>
    </Dialog>
  );
}

/** It opens at this date, and goes back to day 1 or to an earlier day that was played. */
export async function showCalendar(
  { records, dialogs }: Ui,
  date: string,
  pick: (date: string) => void,
): Promise<void> {
  const isStillHere = dialogs.keepPlace();
  const first = { cursor: date, log: await records.daily.log(monthOf(date)) };
  const [firstMonth = ''] = [...(await records.daily.months()), monthOf(FIRST_DAY), monthOf(date)].sort();
  if (isStillHere())
    void dialogs.open('calendar', <Calendar first={first} firstMonth={firstMonth} pick={pick} />);
}
