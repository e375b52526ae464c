import type { NumberRange } from '../logic/parameters';
import { slider } from './controls';
import { el } from './dom';

/** A slider with its label and its value. */
export function numberField(
  label: string,
  range: NumberRange & { step?: number },
  format: (value: number) => string,
  set: (value: number) => void,
): HTMLElement {
  const output = el('output', {}, format(range.usual));
  const input = slider(label, range, range.step ?? 1, (value) => {
    output.textContent = format(value);
    set(value);
  });
  return el('div.number', {}, el('span', {}, label), output, input);
}
