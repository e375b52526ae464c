/** In a frame, the keyboard stays with the host's page until the player turns to the game. */
export const mayTakeFocus = (): boolean => window === top || document.hasFocus();

export function focusPolitely(element: HTMLElement | null | undefined): void {
  if (mayTakeFocus()) element?.focus({ preventScroll: true });
}
