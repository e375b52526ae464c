import { centreOf } from '../../logic/geometry/Area';
import { STEP, type Direction } from '../../logic/geometry/direction';
import type { PadAction } from '../../platform/input/Gamepads';
import type { Controls } from '../../platform/input/Input';
import type { Dialogs } from '../core/Dialogs';
import type { Hud } from '../hud/Hud';
import { spell } from './spell';

const SCROLL_STEP = 90;
const FOCUSABLE = ':is(button, input, textarea, a, [tabindex]):not([tabindex="-1"], :disabled, [hidden])';

/** Lets a gamepad, or the arrow keys, work every menu and dialog by moving the focus. */
export class FocusNavigator implements Controls {
  /** The text field that the gamepad is spelling into. */
  private spelling: HTMLInputElement | undefined;

  constructor(
    private readonly dialogs: Dialogs,
    private readonly hud: Hud,
    private readonly onSpelling: () => void,
  ) {
    const { classList } = document.body;
    const onPointer = (): void => {
      classList.remove('steered');
      classList.add('pointed');
    };
    addEventListener('pointerdown', onPointer);
    addEventListener('keydown', () => classList.remove('pointed'));
    addEventListener('focusout', () => (this.spelling = undefined));
  }

  get boardIsActive(): boolean {
    return !this.dialogs.top && !this.hud.element.hidden;
  }

  focusBoard(): void {
    this.hud.focusBoard();
  }

  steer(action: PadAction): boolean {
    const controls = this.controls();
    const focused = controls.find((control) => control === document.activeElement);
    if (this.boardIsActive && !focused && action.type !== 'focus') return false;
    // Browsers show no focus ring for a gamepad by themselves.
    document.body.classList.add('steered');
    document.body.classList.remove('pointed');

    // A control with a cursor of its own, such as an editor's canvas, takes an action by cancelling this event.
    if (focused?.dispatchEvent(new CustomEvent('steer', { detail: action, cancelable: true })) === false)
      return true;
    if (this.spelling && action.type === 'direction') spell(this.spelling, action.direction);
    else if (this.spelling && (action.type === 'confirm' || action.type === 'erase'))
      this.spelling = undefined;
    else if (action.type === 'focus') {
      const place = focused ? controls.indexOf(focused) + action.step : Math.min(0, action.step);
      controls.at(place % controls.length)?.focus();
    } else if (action.type === 'erase' || (action.type === 'pause' && this.dialogs.top)) this.back();
    else if (action.type !== 'direction' && action.type !== 'confirm') return false;
    else if (!focused) (controls.find((control) => control.matches('.main')) ?? controls[0])?.focus();
    else if (action.type === 'direction') move(focused, controls, action.direction);
    else this.press(focused);
    return true;
  }

  private controls(): HTMLElement[] {
    const scope = document.querySelector('dialog:last-of-type') ?? document.body;
    return [...scope.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((control) => control.offsetParent);
  }

  private press(control: HTMLElement): void {
    if (control instanceof HTMLInputElement && control.type === 'text' && !control.readOnly) {
      this.spelling = control;
      this.onSpelling();
      return;
    }
    control.click();
    if (this.boardIsActive) this.hud.focusBoard();
  }

  private back(): void {
    if (this.dialogs.top) this.dialogs.top.close();
    else if (!this.boardIsActive)
      document.querySelector<HTMLElement>(':is(.set-up, .map) .lead button')?.click();
    if (this.boardIsActive) this.hud.focusBoard();
  }
}

function move(from: HTMLElement, controls: HTMLElement[], direction: Direction): void {
  const step = STEP[direction];
  if (from instanceof HTMLInputElement && from.type === 'range' && step.x !== 0) {
    from.stepUp(step.x);
    from.dispatchEvent(new Event('input'));
  } else if (!scrolledToReveal(from, step.y)) nearest(from, controls, direction)?.focus();
}

/** A long table or page is read to its end before the focus leaves it. */
function scrolledToReveal(element: HTMLElement, sign: number): boolean {
  const body = element.closest('.body');
  if (!body || !element.hasAttribute('tabindex')) return false;
  const [inner, outer] = [element.getBoundingClientRect(), body.getBoundingClientRect()];
  const overflows = sign > 0 ? inner.bottom > outer.bottom : inner.top < outer.top;
  const scroller = overflows ? body : element;
  const before = scroller.scrollTop;
  scroller.scrollTop += sign * SCROLL_STEP;
  return scroller.scrollTop !== before;
}

function nearest(from: HTMLElement, controls: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const step = STEP[direction];
  const a = from.getBoundingClientRect();
  const cost = (control: HTMLElement): number => {
    const b = control.getBoundingClientRect();
    const gap = {
      up: a.top - b.bottom,
      down: b.top - a.bottom,
      left: a.left - b.right,
      right: b.left - a.right,
    }[direction];
    const beside = step.x
      ? Math.max(a.top - b.bottom, b.top - a.bottom)
      : Math.max(a.left - b.right, b.left - a.right);
    const drift = step.x ? centreOf(a).y - centreOf(b).y : centreOf(a).x - centreOf(b).x;
    if (gap < -4 || (step.x !== 0 && beside > 0)) return Infinity;
    return gap + Math.max(0, beside) / 4 + Math.abs(drift) / 50;
  };
  const ranked = controls
    .map((control) => ({ control, cost: cost(control) }))
    .sort((one, other) => one.cost - other.cost);
  return ranked.find((each) => each.cost < Infinity)?.control;
}
