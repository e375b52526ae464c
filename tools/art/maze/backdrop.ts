// What both backdrops are built with. They have no size of their own, so each part is anchored to the window.
import { Random } from '../../../src/logic/core/Random';
import { disc, line, tag } from '../svg';

/** Parts of class `wide` or `tall` show only in a window of that shape, and `high` ones only where there is room. */
const STYLE =
  'svg{overflow:visible}@media(orientation:portrait){.wide{display:none}}@media(orientation:landscape){.tall{display:none}}' +
  '@media(max-height:500px),(orientation:portrait) and (max-height:739px),(orientation:portrait) and (min-aspect-ratio:51/100){.high{display:none}}';

export function backdrop(definitions: string[], ...parts: string[]): string {
  const root = { xmlns: 'http://www.w3.org/2000/svg', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return tag('svg', root, tag('style', {}, STYLE), tag('defs', {}, ...definitions), ...parts);
}

export const only = (where: 'wide' | 'tall' | 'high', ...parts: string[]): string =>
  tag('g', { class: where }, ...parts);

/** Fits `viewBox` into a strip of the window, which is given in percent, and holds it to one side or corner. */
export function anchored(
  left: number,
  width: number,
  viewBox: string,
  to: string,
  ...parts: string[]
): string {
  return tag('svg', { x: `${left}%`, width: `${width}%`, viewBox, preserveAspectRatio: to }, ...parts);
}

/** As high as the window, with x = 0 in its middle. A narrow window crops its sides. */
export const panorama = (...parts: string[]): string =>
  anchored(0, 100, '-1280 0 2560 720', 'xMidYMid slice', ...parts);

export const define = (id: string, ...parts: string[]): string => tag('g', { id }, ...parts);

export function use(id: string, x: number, y: number, scale = 1, turn = 0, colour?: string): string {
  const sized = scale === 1 ? '' : `scale(${scale} ${Math.abs(scale)})`;
  return tag('use', {
    href: `#${id}`,
    transform: `translate(${x} ${y})${turn ? `rotate(${turn})` : ''}${sized}`,
    color: colour,
  });
}

/** From top to bottom, in even steps. */
export function gradient(id: string, ...colours: string[]): string {
  const stop = (colour: string, index: number): string =>
    tag('stop', { offset: index / (colours.length - 1), 'stop-color': colour });
  return tag('linearGradient', { id, x2: 0, y2: 1 }, ...colours.map(stop));
}

/** Rings of the current colour, 100 across at most, to `use` behind whatever shines. */
export const SHINE = define(
  'shine',
  tag('g', { 'fill-opacity': 0.07 }, ...[50, 39, 29, 21].map((r) => disc(0, 0, r, 'currentColor'))),
);

export function starPattern(): string {
  const random = Random.stream('backdrop', 'stars');
  const dots = (count: number): string =>
    Array.from({ length: count }, () => `M${5 + random.below(320)} ${5 + random.below(240)}h0`).join('');
  const stars = [line(dots(14), '#8f9be0', 1.8), line(dots(6), '#e6eaff', 2.8)];
  return tag('pattern', { id: 'stars', width: 330, height: 250, patternUnits: 'userSpaceOnUse' }, ...stars);
}

/** The stars keep clear of the title, where one could pass for a full stop. */
export const starrySky = [
  tag('rect', { x: '50%', width: '50%', height: '100%', fill: 'url(#stars)' }),
  tag('rect', { y: 130, width: '50%', height: '100%', fill: 'url(#stars)' }),
].join('');

export const wash = (id: string): string =>
  tag('rect', { width: '100%', height: '100%', fill: `url(#${id})` });
