import type { Point } from '../../logic/geometry/direction';
import { onAbort } from '../../logic/helpers/signals';
import type { Action, Receiver } from './Action';
import { Gamepads, type PadAction } from './Gamepads';
import { Gestures } from './Gestures';
import { guardKeys, guardPointers } from './guardPresses';
import { keyActions } from './keyboard';
import type { Presses } from './Presses';

/** Menus and dialogs, which take a gamepad's presses and the arrow keys as moves of the focus. */
export interface Controls {
  /** Whether the board, rather than a menu or a dialog, is what the player is using. */
  readonly boardIsActive: boolean;
  steer(action: PadAction): boolean;
  focusBoard(): void;
}

/** A trackpad's pinch arrives as wheel steps with the control key, each smaller than this. */
const PINCH_STEP = 50;

const within = (event: Event, selector: string): boolean =>
  event.target instanceof Element && event.target.closest(selector) !== null;

const pointOf = ({ x, y }: MouseEvent): Point => ({ x, y });

/**
 * Keys, pointers and gamepads, as actions for the game in play.
 * These are DOM listeners because Phaser's keyboard replays keys that share a frame, and stops with its loop.
 */
export class Input implements Receiver {
  /** While set, as during an advert, keys and gamepads do nothing. */
  held = false;
  private receiver: Receiver | undefined;

  constructor(
    surface: HTMLElement,
    private readonly controls: Controls,
    presses: Presses,
    onPadPress: () => void,
  ) {
    guardKeys(presses);
    addEventListener('keydown', (event) => this.onKey(event));
    this.listenToPointers(surface, presses);
    this.listenToWheel(surface);
    new Gamepads(presses, (action) => {
      if (this.held) return;
      onPadPress();
      if (!controls.steer(action) && action.type !== 'focus') this.act(action);
    });
  }

  get zooms(): boolean {
    return this.receiver?.zooms ?? false;
  }

  get followsFinger(): boolean {
    return this.receiver?.followsFinger ?? false;
  }

  sendTo(receiver: Receiver, signal: AbortSignal): void {
    this.receiver = receiver;
    onAbort(signal, () => (this.receiver = undefined));
  }

  act(action: Action): boolean {
    return this.receiver?.act(action) ?? false;
  }

  private onKey(event: KeyboardEvent): void {
    if (this.held || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (within(event, 'input, textarea')) return;
    const pressesControl =
      (event.key === 'Enter' || event.key === ' ') && within(event, 'button, a, summary');
    if (pressesControl) return;

    const actions = keyActions(event);
    const handled = this.controls.boardIsActive
      ? actions.some((action) => this.act(action))
      : event.key.startsWith('Arrow') && actions.some((action) => this.controls.steer(action));
    if (!handled) return;
    event.preventDefault();
    // The player is back at the board, so Enter must not press the button that was left with the focus.
    if (this.controls.boardIsActive && within(event, 'button')) this.controls.focusBoard();
  }

  private listenToPointers(surface: HTMLElement, presses: Presses): void {
    const gestures = new Gestures(this);
    const mayAct = guardPointers(presses);
    presses.onNewScreen.add(() => gestures.cancelAll());
    surface.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || within(event, 'button')) return;
      surface.setPointerCapture(event.pointerId);
      gestures.down(event.pointerId, pointOf(event), event.pointerType !== 'mouse');
    });
    surface.addEventListener('pointermove', (event) => gestures.move(event.pointerId, pointOf(event)));
    // Otherwise Chromium turns a quick swipe into an unseen fling, and spends the next tap on stopping it.
    surface.addEventListener(
      'touchmove',
      (event) => {
        if (event.cancelable && !within(event, 'button')) event.preventDefault();
      },
      { passive: false },
    );
    surface.addEventListener('pointerup', ({ pointerId }) =>
      mayAct(pointerId) ? gestures.up(pointerId) : gestures.cancel(pointerId),
    );
    surface.addEventListener('pointercancel', (event) => gestures.cancel(event.pointerId));
  }

  private listenToWheel(surface: HTMLElement): void {
    let controlHeld = false;
    for (const type of ['keydown', 'keyup', 'pointermove'] as const)
      addEventListener(type, ({ ctrlKey }) => (controlHeld = ctrlKey));
    const turn = (event: WheelEvent): void => {
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      const zoomsPage = event.ctrlKey && (controlHeld || Math.abs(pixels) >= PINCH_STEP);
      const factor = Math.exp(-pixels / (event.ctrlKey ? 100 : 400));
      if (!zoomsPage && this.act({ type: 'zoom', factor, centre: pointOf(event) })) event.preventDefault();
    };
    surface.addEventListener('wheel', turn, { passive: false });
  }
}
