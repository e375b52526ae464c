// The way into the Daily Five's screens, which load when one is first wanted.
import type { VNode } from 'preact';
import { nextChallenge } from '../../logic/records/dailyLog';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { useFresh } from '../core/useFresh';
import { share } from '../dialogs/Share';
import type { PlayChallenge } from '../menu/DailyBar';
import { showCalendar } from './Calendar';
import { DayList } from './DayList';
import type { DayModel } from './DayModel';
import { Finale } from './Finale';
import { textToShare } from './textToShare';

type Stored = Pick<DayModel, 'status' | 'today' | 'unfinished'>;

async function readDay({ records, calendar }: Ui, date: string | undefined): Promise<Stored> {
  const status = await records.daily.status(calendar, date);
  return { status, today: calendar.today(), unfinished: await records.daily.unfinished() };
}

interface DayProps {
  first: Stored;
  date: string | undefined;
  play: PlayChallenge;
  signal: AbortSignal;
}

function Day({ first, date, play, signal }: DayProps): VNode {
  const ui = useUi();
  const stored = useFresh(first, () => readDay(ui, date));
  const { status } = stored;
  const open = (other?: string): void => void showDay(ui, other, play, signal);
  const model: DayModel = {
    ...stored,
    play,
    share: () => void textToShare(ui, status).then((text) => share(ui, text)),
    openCalendar: () => void showCalendar(ui, status.date, open),
    openToday: () => open(),
  };
  return nextChallenge(ui.games, status) ? <DayList {...model} /> : <Finale {...model} />;
}

/** A day's games or, once all are played, its finale. Without a date it shows today, even as that changes. */
export async function showDay(
  ui: Ui,
  date: string | undefined,
  play: PlayChallenge,
  signal: AbortSignal,
): Promise<void> {
  const first = await readDay(ui, date);
  if (signal.aborted) return;
  // Midnight must not take a finale away before it has been shared.
  const kept = nextChallenge(ui.games, first.status) ? date : first.status.date;
  ui.dialogs.closeAll();
  void ui.dialogs.open('daily', <Day first={first} date={kept} play={play} signal={signal} />);
}
