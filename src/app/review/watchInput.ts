import type { Action } from '../../platform/input/Action';
import type { Study } from './Study';

export type Exit = 'leave' | 'try';

/** What a key, a gamepad, a tap on the board or a button of the panel does to a replay. Returns whether it meant anything. */
export function actOn(study: Study, action: Action, exit: (way: Exit) => void): boolean {
  const { transport } = study;
  const isShortcut = (...names: string[]): boolean =>
    action.type === 'shortcut' && names.includes(action.button);
  if (action.type === 'direction' && !action.swipe) {
    const { direction } = action;
    if (direction === 'left' || direction === 'right') transport.step(direction === 'right' ? 1 : -1);
    else study.toMark(direction === 'down' ? 1 : -1);
  } else if (action.type === 'confirm' || action.type === 'tap') transport.toggle();
  else if (action.type === 'pause' || action.type === 'erase') exit('leave');
  else if (action.type === 'zoom' && !action.centre) transport.changeSpeed(action.factor > 1 ? 1 : -1);
  else if (isShortcut('first', 'N')) study.toMark(1);
  else if (isShortcut('main', 'T') && study.canTry) exit('try');
  else return false;
  return true;
}
