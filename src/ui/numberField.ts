import { slider, type SliderModel } from './controls';
import { el } from './dom';

/** A slider with its label and its value. */
export function numberField(
  label: string,
  model: SliderModel,
  format: (value: number) => string,
  set: (value: number) => void,
): HTMLElement {
  const output = el('output', {}, format(model.value));
  const input = slider(label, model, (value) => {
    output.textContent = format(value);
    set(value);
  });
  return el('div.number', {}, el('span', {}, label), output, input);
}
