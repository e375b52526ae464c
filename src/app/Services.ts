import type { GameEntry } from '../games';
import type { Pause } from '../logic/Pause';
import type { Input } from '../platform/input/Input';
import type { SceneServices } from '../scenes/GameScene';
import type { Loading } from '../ui/Loading';
import type { SetUpScreen } from '../ui/SetUpScreen';
import type { Ui } from '../ui/Ui';
import type { HostLink } from './HostLink';
import type { Router } from './Router';

/** Everything that main.ts builds. */
export interface Services extends Ui, SceneServices {
  games: readonly GameEntry[];
  input: Input;
  pause: Pause;
  router: Router;
  link: HostLink;
  /** Whether a ranked game opens past its set-up, so that play is at most one click away. */
  opensDealt: boolean;
  /** Whether the page's origin bars it from its own files, as in a sandbox or from `file://`. */
  cannotFetch: boolean;
  loading: Loading;
  setUpScreen: SetUpScreen;
}
