import type { Manifest } from '../games/Manifest';
import type { Pause } from '../logic/core/Pause';
import type { Progress } from '../platform/files/download';
import type { HostLink } from '../platform/host/HostLink';
import type { Input } from '../platform/input/Input';
import type { Presses } from '../platform/input/Presses';
import type { Router } from '../platform/page/Router';
import type { Clock } from '../platform/time/Clock';
import type { SceneServices } from '../scenes/GameScene';
import type { MenuScene } from '../scenes/MenuScene';
import type { Ui } from '../ui/core/Ui';
import type { Loading } from '../ui/screens/Loading';
import type { Screens } from '../ui/screens/Screens';
import type { CurrentScreen } from './CurrentScreen';

/** Everything that main.ts builds. The flow knows the screens and the scenes only from here, so Node can run it. */
export interface Services extends Ui, SceneServices {
  games: readonly Manifest[];
  /** Runs a BootScene. */
  boot(progress: Progress, signal: AbortSignal): Promise<unknown>;
  menuScene: MenuScene;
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
