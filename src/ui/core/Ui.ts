import type { FunctionComponent } from 'preact';
import type { Host } from '../../platform/host/Host';
import type { Locale } from '../../platform/language/Locale';
import type { Router } from '../../platform/page/Router';
import type { Sound } from '../../platform/sound/Sound';
import type { Preferences } from '../../platform/storage/Preferences';
import type { Records } from '../../platform/storage/Records';
import type { SongFile } from '../../platform/storage/SongFile';
import type { Calendar } from '../../platform/time/Calendar';
import type { OwnOrEveryoneProps } from '../leaderboards/OwnOrEveryoneProps';
import type { Dialogs } from './Dialogs';
import type { GameInfo } from './GameInfo';
import type { Notices } from './Notices';

/** The services that screens and dialogs share. A component gets them from `useUi`. */
export interface Ui {
  games: readonly GameInfo[];
  offersFullscreen: boolean;
  /** A song from a file can bring up the system's media player, for which Yandex refuses a game. */
  offersOwnSong: boolean;
  /** Set in a package of one game, which has a home screen in place of the menu, and no Daily Five. */
  singleGame: GameInfo | undefined;
  host: Pick<Host, 'state' | 'onChange' | 'leaderboards'>;
  /** Set in the package of a host that has leaderboards, so that no other holds their screens. */
  loadLeaderboards: (() => Promise<{ OwnOrEveryone: FunctionComponent<OwnOrEveryoneProps> }>) | undefined;
  router: Pick<Router, 'go'>;
  calendar: Calendar;
  locale: Locale;
  preferences: Preferences;
  records: Records;
  songFile: SongFile;
  sound: Sound;
  dialogs: Dialogs;
  notices: Notices;
}
