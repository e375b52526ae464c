import type { GameEntry } from '../games';
import type { Pause } from '../logic/Pause';
import type { Input } from '../platform/input/Input';
import type { SceneServices } from '../scenes/GameScene';
import type { Loading } from '../ui/Loading';
import type { SetUpScreen } from '../ui/SetUpScreen';
import type { Ui } from '../ui/Ui';
import type { Router } from './Router';

/** Everything that main.ts builds. */
export interface Services extends Ui, SceneServices {
  games: readonly GameEntry[];
  input: Input;
  pause: Pause;
  router: Router;
  loading: Loading;
  setUpScreen: SetUpScreen;
}
