import type { Action } from '../../platform/input/Action';
import type { Services } from '../Services';
import { openPause } from './playDialogs';
import type { PlayHud } from './PlayHud';
import type { PlayView } from './PlayView';

/** Hands an action to the pause, the HUD or the scene. Returns whether it meant anything. */
export function actOn(services: Services, play: PlayView, hud: PlayHud, action: Action): boolean {
  const { scene, paused } = play;
  if (action.type === 'pause' && !paused && scene.dismiss?.()) return true;
  if (action.type === 'pause') openPause(services, play);
  // A drag that a pause has cut into must still end.
  else if (paused) return action.type === 'finger' && scene.act({ ...action, phase: 'lost' });
  else if (action.type === 'shortcut') return hud.press(action.button);
  else if (action.type === 'confirm' && play.session.rules.outcome) play.onResultsWanted.tell();
  else if (scene.act(action)) services.stage.wake();
  else return false;
  return true;
}
