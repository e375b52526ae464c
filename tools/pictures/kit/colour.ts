/** Colours are `#rrggbb`, or `#rrggbbaa` once they have been through `alpha`. */
export type Colour = string;

function channels(colour: Colour): number[] {
  if (!/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(colour)) throw new Error(`Not a hex colour: ${colour}`);
  const full = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  return [1, 3, 5].map((start) => parseInt(full.slice(start, start + 2), 16));
}

const hex = (value: number): string => Math.round(value).toString(16).padStart(2, '0');

export function mix(from: Colour, to: Colour, share: number): Colour {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => value + ((target[index] ?? 0) - value) * share);
  return `#${mixed.map(hex).join('')}`;
}

export const alpha = (colour: Colour, opacity: number): Colour => mix(colour, colour, 0) + hex(opacity * 255);

/** Light is warm and shade is cool, which keeps tones from turning grey. */
export const lighter = (colour: Colour, share = 0.22): Colour => mix(colour, '#fff8d0', share);
export const darker = (colour: Colour, share = 0.22): Colour => mix(colour, '#161a40', share);

/** The three tones of a material. */
export function tones(base: Colour): { light: Colour; base: Colour; dark: Colour } {
  return { light: lighter(base), base, dark: darker(base) };
}
