import type { Action } from '../../platform/input/Action';
import type { ReviewState } from './ReviewState';

export type Exit = 'leave' | 'try';

/** What a key, a gamepad, a tap on the board or a button of the panel does to a replay. Returns whether it meant anything. */
export function actOn(reviewState: ReviewState, action: Action, exit: (way: Exit) => void): boolean {
  const { playback } = reviewState;
  const isShortcut = (...names: string[]): boolean =>
    action.type === 'shortcut' && names.includes(action.button);
  if (action.type === 'direction' && !action.swipe) {
    const { direction } = action;
    if (direction === 'left' || direction === 'right') playback.step(direction === 'right' ? 1 : -1);
    else reviewState.toMark(direction === 'down' ? 1 : -1);
  } else if (action.type === 'confirm' || action.type === 'tap') playback.toggle();
  else if (action.type === 'pause' || action.type === 'erase') exit('leave');
  else if (action.type === 'zoom' && !action.centre) playback.changeSpeed(action.factor > 1 ? 1 : -1);
  else if (isShortcut('first', 'N')) reviewState.toMark(1);
  else if (isShortcut('main', 'T') && reviewState.canTry) exit('try');
  else return false;
  return true;
}
