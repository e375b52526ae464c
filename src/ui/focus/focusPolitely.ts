/** In a frame, the keyboard stays with the host's page until the player turns to the game. */
export function focusPolitely(element: HTMLElement | null | undefined): void {
  if (window === top || document.hasFocus()) element?.focus({ preventScroll: true });
}
