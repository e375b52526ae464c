// Holds the page's own buttons and dialogs to the rule in `Presses`, before any of their listeners hears a thing.
import type { MayAct, Presses } from './Presses';

const FIRST = { capture: true };
/** The longest that a browser holds a click back after its pointer has lifted. */
const CLICK_MILLISECONDS = 400;

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function guardKeys(presses: Presses): void {
  const held = new Map<string, MayAct>();
  const down = (event: KeyboardEvent): void => {
    const { key, code, repeat, target, timeStamp: time } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const types = target instanceof Element && target.matches(key === ' ' ? 'input, textarea' : 'textarea');
    const activates = (key === 'Enter' || key === ' ') && !types;
    if (!repeat) held.set(code, presses.begin({ source: code, focus: target, time, activates }));
    // Held on a button, it would go on to press whichever one gets the focus next.
    if (!held.get(code)?.() || (repeat && activates)) drop(event);
  };
  addEventListener('keydown', down, FIRST);
  // Space presses a button as it lifts.
  addEventListener('keyup', (event) => event.key === ' ' && !held.get(event.code)?.() && drop(event), FIRST);
}

/** Returns the way to ask whether a pointer that is lifting may act. */
export function guardPointers(presses: Presses): (pointerId: number) => boolean {
  const down = new Map<number, { mayAct: MayAct; overlaps: boolean }>();
  let lifted: { mayClick: MayAct; time: number } | undefined;

  const begin = (event: PointerEvent): void => {
    const { pointerId, pointerType, isPrimary, x, y, timeStamp: time } = event;
    const isBeside = event.target instanceof HTMLDialogElement;
    const source = pointerType === 'mouse' ? 'mouse' : 'finger';
    // The first of its kind: any that is still listed has lifted out of sight.
    if (isPrimary) down.clear();
    down.set(pointerId, {
      mayAct: presses.begin({ source, place: { x, y }, time, activates: true, isBeside }),
      overlaps: false,
    });
    if (down.size > 1) for (const pointer of down.values()) pointer.overlaps = true;
  };
  const lift = ({ pointerId, target, x, y, timeStamp: time }: PointerEvent): void => {
    const pointer = down.get(pointerId);
    down.delete(pointerId);
    lifted = pointer && { mayClick: pointer.overlaps ? () => false : pointer.mayAct, time };
    // Browsers send no click for a finger that has shared the screen with another.
    const button = target instanceof Element && target.closest('button');
    if (pointer?.overlaps && pointer.mayAct() && button && button.contains(document.elementFromPoint(x, y)))
      button.click();
  };
  const click = (event: MouseEvent): void => {
    // Any other comes from a key, a gamepad or assistive technology. On a busy page, two taps' clicks follow both taps.
    const isPointers = event.detail > 0 && lifted && event.timeStamp - lifted.time < CLICK_MILLISECONDS;
    if (isPointers && !lifted?.mayClick()) drop(event);
  };
  addEventListener('pointerdown', begin, FIRST);
  addEventListener('pointerup', lift);
  addEventListener('pointercancel', ({ pointerId }) => down.delete(pointerId));
  addEventListener('click', click, FIRST);
  presses.onSettling.add((settling) => document.body.classList.toggle('settling', settling));
  return (pointerId) => down.get(pointerId)?.mayAct() ?? false;
}
