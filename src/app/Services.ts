import type { Manifest } from '../games/Manifest';
import type { Pause } from '../logic/core/Pause';
import type { HostLink } from '../platform/host/HostLink';
import type { Input } from '../platform/input/Input';
import type { Presses } from '../platform/input/Presses';
import type { Router } from '../platform/page/Router';
import type { Clock } from '../platform/time/Clock';
import type { SceneServices } from '../scenes/GameScene';
import type { MenuScene } from '../scenes/MenuScene';
import type { Ui } from '../ui/core/Ui';
import type { Loading } from '../ui/screens/Loading';
import type { PlayScreens } from '../ui/screens/PlayScreens';
import type { Screens } from '../ui/screens/Screens';
import type { CurrentScreen } from './CurrentScreen';

/** What main.ts builds, which is all that the home screen needs. */
export interface HomeServices extends Ui, Omit<SceneServices, 'stage'> {
  games: readonly Manifest[];
  screens: Screens;
  current: CurrentScreen;
  loading: Loading;
  input: Input;
  presses: Presses;
  pause: Pause;
  clock: Clock;
  router: Router;
  hostLink: HostLink;
  browserLanguages: readonly string[];
  /** Whether a ranked game opens past its set-up, so that play is at most one click away. */
  opensDealt: boolean;
  /** Whether the page's origin bars it from its own files, as in a sandbox or from `file://`. */
  cannotFetch: boolean;
}

/** With what startEngine.ts adds. The flow knows the screens and the scenes only from here, so Node can run it. */
export interface Services extends HomeServices, SceneServices {
  menuScene: MenuScene;
  playScreens: PlayScreens;
}
