import { onAbort } from '../../logic/helpers/signals';
import type { Action, ActionHandler } from './Action';
import { Gamepads, type PadAction } from './Gamepads';
import { Gestures } from './Gestures';
import { keyActions } from './keyboard';

/** Menus and dialogs, which take a gamepad's presses and the arrow keys as moves of the focus. */
export interface Controls {
  /** Whether the board, rather than a menu or a dialog, is what the player is using. */
  readonly boardIsActive: boolean;
  steer(action: PadAction): boolean;
}

const DOUBLE_TAP_MILLISECONDS = 300;

const within = (event: Event, selector: string): boolean =>
  event.target instanceof Element && event.target.closest(selector) !== null;

/**
 * Keys, pointers and gamepads, as actions for the game in play.
 * These are DOM listeners because Phaser's keyboard replays keys that share a frame, and stops with its loop.
 */
export class Input {
  /** While set, as during an advert, keys and gamepads do nothing. */
  held = false;
  private handler: ActionHandler | undefined;

  constructor(
    surface: HTMLElement,
    private readonly controls: Controls,
    onPadPress: () => void,
  ) {
    addEventListener('keydown', (event) => this.onKey(event));
    this.listenToPointers(surface);
    new Gamepads((action) => {
      if (this.held) return;
      onPadPress();
      if (!controls.steer(action) && action.type !== 'focus') this.send(action);
    });
  }

  sendTo(handler: ActionHandler, signal: AbortSignal): void {
    this.handler = handler;
    onAbort(signal, () => (this.handler = undefined));
  }

  send(action: Action): boolean {
    return this.handler?.(action) ?? false;
  }

  private onKey(event: KeyboardEvent): void {
    if (this.held || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (within(event, 'input, textarea')) return;
    const pressesControl =
      (event.key === 'Enter' || event.key === ' ') && within(event, 'button, a, summary');
    if (pressesControl) return;

    const actions = keyActions(event);
    const handled = this.controls.boardIsActive
      ? actions.some((action) => this.send(action))
      : event.key.startsWith('Arrow') && actions.some((action) => this.controls.steer(action));
    if (handled) event.preventDefault();
  }

  private listenToPointers(surface: HTMLElement): void {
    const gestures = new Gestures((action) => this.send(action));
    const pointOf = ({ clientX, clientY }: MouseEvent): { x: number; y: number } => ({
      x: clientX,
      y: clientY,
    });
    surface.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || within(event, 'button')) return;
      surface.setPointerCapture(event.pointerId);
      gestures.down(event.pointerId, pointOf(event));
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
    // The system says what a double click is, but not what a double tap is.
    let clicks = 0;
    let liftedAt = -Infinity;
    surface.addEventListener('mousedown', ({ detail }) => (clicks = detail));
    surface.addEventListener('pointerup', ({ pointerId, pointerType, timeStamp }) => {
      const touch = pointerType !== 'mouse';
      gestures.up(pointerId, touch, touch ? timeStamp - liftedAt < DOUBLE_TAP_MILLISECONDS : clicks > 1);
      liftedAt = timeStamp;
    });
    surface.addEventListener('pointercancel', (event) => gestures.cancel(event.pointerId));
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    surface.addEventListener(
      'wheel',
      (event) => {
        event.preventDefault();
        const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
        // A trackpad's pinch arrives as small wheel steps with the control key.
        this.send({
          type: 'zoom',
          factor: Math.exp(-pixels / (event.ctrlKey ? 100 : 400)),
          centre: pointOf(event),
        });
      },
      { passive: false },
    );
  }
}
