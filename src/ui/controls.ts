import { limitName } from '../logic/names';
import type { Tone } from '../palette';
import type { Strings } from '../text/en';
import { el, type Child } from './dom';
import { icon, type IconName } from './icons';

export interface ButtonModel {
  label: string;
  icon?: IconName;
  /** Small print under the label, such as "not ranked". */
  note?: string | undefined;
  main?: boolean;
  disabled?: boolean;
  run: () => void;
}

function clickable(element: HTMLButtonElement, run: () => void): HTMLButtonElement {
  element.addEventListener('click', () => {
    if (element.getAttribute('aria-disabled') !== 'true') run();
  });
  return element;
}

/** A disabled button stays focusable, so that the focus is not lost when it switches off. */
export function button(model: ButtonModel): HTMLButtonElement {
  const { label, note, main, disabled } = model;
  const element = el(
    main ? 'button.button.main' : 'button.button',
    { 'aria-disabled': disabled && 'true' },
    model.icon && icon(model.icon),
    el('span.label', {}, label, note !== undefined && el('small', {}, ` ${note}`)),
  );
  return clickable(element, model.run);
}

export function iconButton(name: IconName, label: string, run: () => void): HTMLButtonElement {
  return clickable(el('button.round', { 'aria-label': label, title: label }, icon(name)), run);
}

/** A button that the caller gives its content and its class. */
export function plainButton(className: string, run: () => void, ...children: Child[]): HTMLButtonElement {
  return clickable(el(`button.${className}`, {}, ...children), run);
}

/** One of a few, all in view: easier than a drop-down by touch and by gamepad. */
export function choices<Id extends string>(
  label: string,
  options: readonly { id: Id; name: string; lang?: string }[],
  chosen: Id | undefined,
  choose: (id: Id) => void,
): HTMLElement {
  const chips = options.map(({ id, name, lang }) =>
    clickable(el('button.chip', { 'aria-pressed': String(id === chosen), lang }, name), () => choose(id)),
  );
  return el('div.chips', { role: 'group', 'aria-label': label }, ...chips);
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): HTMLElement {
  const element = el('button.switch', { role: 'switch', 'aria-checked': String(on) }, el('i'), label);
  return clickable(element, () => set(!on));
}

export interface SliderModel {
  least: number;
  most: number;
  step?: number;
  value: number;
}

export function slider(
  label: string,
  { least, most, step = 1, value }: SliderModel,
  set: (value: number) => void,
): HTMLInputElement {
  const input = el('input', {
    type: 'range',
    min: least,
    max: most,
    step,
    value,
    'aria-label': label,
  });
  input.addEventListener('input', () => set(input.valueAsNumber));
  return input;
}

export function field(label: string, ...children: Child[]): HTMLElement {
  return el('div.field', {}, el('h3', {}, label), ...children);
}

export interface NameModel {
  name: string;
  locked?: boolean;
  rename: (typed: string) => void;
  onEnter: () => void;
}

export function nameField(text: Strings, { name, locked, rename, onEnter }: NameModel): HTMLElement {
  const input = el('input', {
    type: 'text',
    value: name,
    placeholder: text.player,
    readonly: locked,
    dir: 'auto',
    autocomplete: 'nickname',
    spellcheck: 'false',
    enterkeyhint: 'done',
  });
  const changed = (): void => {
    const limited = limitName(input.value);
    if (limited !== input.value) input.value = limited;
    rename(limited);
  };
  // Cutting the text while an input method is composing would break the character.
  input.addEventListener('input', (event) => {
    if (!event.isComposing) changed();
  });
  input.addEventListener('compositionend', changed);
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    onEnter();
  });
  return el('label.name', {}, el('span', {}, text.yourName), input);
}

/** Opens the device's file chooser. */
export function fileButton(label: string, accept: string, take: (file: File) => void): HTMLElement {
  const input = el('input', { type: 'file', accept, hidden: true });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    if (file) take(file);
    input.value = '';
  });
  return el('span.file', {}, button({ label, icon: 'open', run: () => input.click() }), input);
}

export function accented<Target extends HTMLElement>(element: Target, { face, edge }: Tone): Target {
  element.style.setProperty('--accent', face);
  element.style.setProperty('--accent-edge', edge);
  return element;
}
