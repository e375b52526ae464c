// A menu card is a window into a game's world, and is shown in boxes from half as wide as high to three times.
import { box, disc, faded, tag } from './svg';

/** Further from the origin than any window shows. */
export const FAR = 600;

const SWITCH =
  '<style>.wide{display:none}@media(min-aspect-ratio:8/7){.wide{display:inline}.tall{display:none}}</style>';

interface Card {
  /** 200 by 280 of it is always in view, and 290 by 180 of `wide`. The origin is the middle of the sill. */
  tall: string;
  wide: string;
  /** Drawn over both, from the top corner, at each side: mirrored at the right. The window is 280 high for it. */
  side?: string;
}

function view(viewBox: string, anchor: string, content: string): string {
  return tag('svg', { viewBox, preserveAspectRatio: anchor, overflow: 'visible' }, content);
}

/** The file has no size of its own, so its media query sees the box that it is shown in. Gzip folds the two into one. */
export function cardOf({ tall, wide, side = '' }: Card): string {
  const sides = (width: number): string => {
    const squeezed = (sign: number): string => tag('g', { transform: `scale(${sign * width} 1)` }, side);
    return side && view('0 0 1 280', 'xMinYMin', squeezed(1)) + view('-1 0 1 280', 'xMaxYMin', squeezed(-1));
  };
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    SWITCH,
    tag('g', { class: 'tall' }, view('-100 -280 200 280', 'xMidYMax', tall), sides(0.62)),
    tag('g', { class: 'wide' }, view('-145 -180 290 180', 'xMidYMax', wide), sides(1.5)),
  );
}

/** A colour from `top` downwards, right across. Without a `top` it fills the window. */
export function band(fill: string, top = -FAR, height = FAR * 2): string {
  return box(-FAR, top, FAR * 2, height, 0, fill);
}

/** A row of even blocks right across, such as stripes or bricks. */
export function stripes(y: number, height: number, fill: string, dashes: string, shift = 0): string {
  return tag('path', {
    d: `M${shift - FAR} ${y}H${FAR}`,
    stroke: fill,
    'stroke-width': height,
    'stroke-dasharray': dashes,
    'stroke-linecap': 'butt',
  });
}

/** Light round the origin, in three steps. */
export function glow(radius: number, colour: string, strength = 0.14): string {
  return [1, 0.76, 0.54]
    .map((share) => faded(strength, disc(0, 0, Math.round(radius * share), colour)))
    .join('');
}
