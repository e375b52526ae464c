import type { DailyStatus } from '../../logic/records/dailyLog';
import type { UnfinishedChallenge } from '../../platform/storage/DailyRecords';
import type { PlayChallenge } from '../menu/DailyBar';

/** What the day's list and its finale show, and where they lead. */
export interface DayModel {
  status: DailyStatus;
  today: string;
  /** Of any day. */
  unfinished: UnfinishedChallenge[];
  play: PlayChallenge;
  share: () => void;
  openCalendar: () => void;
  openToday: () => void;
}
