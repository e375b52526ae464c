import type { VNode } from 'preact';
import { nextChallenge, type DailyStatus } from '../../logic/records/dailyLog';
import { Knob } from '../controls/Button';
import { Icon } from '../controls/Icon';
import type { GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { DayDots, DayTotal } from './DayDots';

export type PlayChallenge = (game: GameInfo, date: string) => void;

export function Streak({ days }: { days: number }): VNode | null {
  const { text } = useUi();
  return days === 0 ? null : (
    <span class="streak">
      <Icon name="flame" />
      <span>{text.daily.streak(days)}</span>
      <b aria-hidden="true">{days}</b>
    </span>
  );
}

interface DailyBarProps {
  status: DailyStatus;
  play: PlayChallenge;
  openDay: () => void;
}

export function DailyBar({ status, play, openDay }: DailyBarProps): VNode {
  const { text, games, calendar } = useUi();
  const next = nextChallenge(games, status);
  const isBegun = Object.keys(status.results).length > 0;
  return (
    <section class="daily-bar" aria-label={text.daily.title}>
      <button class="summary" onClick={openDay}>
        <b class="leaf" aria-hidden="true">
          {Number(status.date.slice(-2))}
        </b>
        <strong>{text.daily.title}</strong>
        <span class="note">
          {!isBegun && <span class="tagline">{text.daily.tagline}</span>}
          <DayTotal {...status} />
          <Streak days={status.streak} />
        </span>
        <DayDots {...status} />
      </button>
      {next ? (
        <Knob
          label={isBegun ? text.daily.playNext : text.play}
          fullLabel={isBegun ? undefined : `${text.play}, ${text.daily.title}`}
          icon="play"
          run={() => play(next, calendar.today())}
        />
      ) : (
        <Knob label={text.daily.seeDay} icon="trophy" run={openDay} />
      )}
    </section>
  );
}
