/** False and undefined are skipped, so a child can be conditional. Strings are always text, never markup. */
export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Makes an element from a tag with optional classes, such as `p.note.quiet`. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  selector: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag as Tag);
  if (classes.length > 0) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export const FOCUSABLE =
  ':is(button, input, textarea, a, [tabindex]):not([tabindex="-1"], :disabled, [hidden])';

/** Replaces the content but keeps the focus on the control in the same place. */
export function refill(parent: HTMLElement, ...children: Child[]): void {
  const controls = (): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const focused = document.activeElement as HTMLElement;
  const place = parent.contains(focused) ? controls().indexOf(focused) : -1;
  fill(parent, ...children);
  if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** In a frame, the keyboard stays with the host's page until the player turns to the game. */
export function focusPolitely(element: HTMLElement | null): void {
  if (window === top || document.hasFocus()) element?.focus({ preventScroll: true });
}

/** Plays a CSS animation from its start, even if it is under way. */
export function replay(element: HTMLElement, className: string): void {
  element.classList.remove(className);
  // Measuring makes the browser notice that the class was off.
  element.getBoundingClientRect();
  element.classList.add(className);
}
