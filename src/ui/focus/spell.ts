import type { Direction } from '../../logic/geometry/direction';

const WHEEL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ';

/** Arcade-style name entry: up and down turn the last letter, right adds one and left removes one. */
export function spell(input: HTMLInputElement, direction: Direction): void {
  const characters = [...new Intl.Segmenter().segment(input.value)].map(({ segment }) => segment);
  const last = direction === 'right' ? undefined : characters.pop();
  if (direction !== 'left') {
    const place = last === undefined ? 0 : WHEEL.indexOf(last.toUpperCase()) + (direction === 'up' ? 1 : -1);
    characters.push(WHEEL.at(place % WHEEL.length) ?? '');
  }
  input.value = characters.join('');
  input.dispatchEvent(new Event('input'));
}
