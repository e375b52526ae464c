import type { Action } from './Action';
import type { MayAct, Presses } from './Presses';

/** The shoulder buttons move the focus, as Tab and Shift+Tab do. */
export type PadAction = Action | { type: 'focus'; step: 1 | -1 };

const REPEAT_AFTER_MILLISECONDS = 320;
const REPEAT_EVERY_MILLISECONDS = 70;
const STICK_THRESHOLD = 0.55;

/** By index in the standard mapping. */
const BUTTONS = new Map<number, PadAction>([
  [0, { type: 'confirm' }],
  [1, { type: 'erase' }],
  [2, { type: 'shortcut', button: 'first' }],
  [3, { type: 'shortcut', button: 'main' }],
  [4, { type: 'focus', step: -1 }],
  [5, { type: 'focus', step: 1 }],
  [6, { type: 'zoom', factor: 0.8 }],
  [7, { type: 'zoom', factor: 1.25 }],
  [9, { type: 'pause' }],
  [12, { type: 'direction', direction: 'up', repeat: false }],
  [13, { type: 'direction', direction: 'down', repeat: false }],
  [14, { type: 'direction', direction: 'left', repeat: false }],
  [15, { type: 'direction', direction: 'right', repeat: false }],
]);

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame's permissions policy can deny gamepads.
    return [];
  }
}

/** The left stick counts as the d-pad button that it leans towards. */
function heldButtons({ buttons, axes: [x = 0, y = 0] }: Gamepad): number[] {
  const held = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  if (Math.hypot(x, y) > STICK_THRESHOLD)
    held.push(Math.abs(x) > Math.abs(y) ? (x > 0 ? 15 : 14) : y > 0 ? 13 : 12);
  return held;
}

/** Polls only while a pad is connected, and outside Phaser's loop, which sleeps. */
export class Gamepads {
  private readonly held = new Map<number, { repeatAt: number; mayAct: MayAct }>();
  private polling = false;

  constructor(
    private readonly presses: Presses,
    private readonly emit: (action: PadAction) => void,
  ) {
    const start = (): void => {
      if (!this.polling) this.poll();
    };
    addEventListener('gamepadconnected', start);
    start();
  }

  private poll(): void {
    const pads = connectedPads();
    this.polling = pads.length > 0;
    if (this.polling) requestAnimationFrame(() => this.poll());

    const down = new Set(pads.flatMap(heldButtons));
    for (const index of this.held.keys()) if (!down.has(index)) this.held.delete(index);
    for (const [index, action] of BUTTONS) if (down.has(index)) this.press(index, action);
  }

  private press(index: number, action: PadAction): void {
    const time = performance.now();
    const held = this.held.get(index);
    if (!held) {
      const activates = action.type === 'confirm' || action.type === 'shortcut';
      const mayAct = this.presses.begin({
        source: `pad ${index}`,
        focus: document.activeElement,
        time,
        activates,
      });
      this.held.set(index, { repeatAt: time + REPEAT_AFTER_MILLISECONDS, mayAct });
      if (mayAct()) this.emit(action);
    } else if (action.type === 'direction' && time >= held.repeatAt && held.mayAct()) {
      held.repeatAt = time + REPEAT_EVERY_MILLISECONDS;
      this.emit({ ...action, repeat: true });
    }
  }
}
