// The Cat's relations, who live along the way, and the toy's tiles, one of which has strayed into every chapter.
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { FUR } from '../catHead';
import { block } from '../toy';
import { CREAM, dots, INK, prop, SHADE, WHITE, type Tones } from './paint';

export const GINGER: Tones = ['#ffe9c8', '#f8a548', '#d4742a'];
export const TABBY: Tones = [FUR.cream, FUR.light, FUR.shade];
export const SNOWY: Tones = [WHITE, '#fff4e4', '#d8b08c'];
export const SOOTY: Tones = [WHITE, '#7d7398', '#554b72'];

/** About 36 wide, round the origin. */
export function face([light, mid, dark]: Tones): string {
  return symbol(
    shape('M-14-3-13-18-3-10ZM14-3 13-18 3-10Z', dark, 1.5),
    shape('M-12-8-12-15-7-11ZM12-8 12-15 7-11Z', FUR.pink),
    oval(0.5, 1, 16.5, 13, dark),
    oval(0, 0, 16, 12.5, mid),
    oval(0, 6, 9, 6, light),
    line('M0-11v4M-5-10v2M5-10v2', dark, 2),
    dots('-7,0 7,0', INK, 4),
    dots('0,3.5', '#f9739f', 3.4),
    line('M-4 6.5q2 2.5 4-1 2 3.5 4 1', INK, 1),
  );
}

/** `holding` is drawn from the raised right paw, and `hat` from the top of the head. */
export function cat(fur: Tones, [light, mid, dark]: Tones, holding = '', hat = ''): Prop {
  return prop(
    46,
    60,
    shadow(17),
    line('M-8-10q-16 2-13-16', fur[2], 5),
    line('M-5-8v6h-2M5-8v6h2', fur[1], 6),
    put(18, -27, holding),
    line('M-8-26-13-16M8-24 17-27', fur[1], 5.5),
    shape('M-7-31H7L11-10Q0-6-11-10Z', mid, 1.5),
    shape('M4-31H7L11-10 5-8Z', dark, 1),
    line('M-7-28Q0-24 6-28', light, 3),
    put(0, -42, face(fur)),
    hat && put(0, -52, hat),
  );
}

export function brimmedHat([light, mid, dark]: Tones): string {
  return oval(0, 0, 17, 4, dark) + box(-8, -9, 16, 9, 4, mid) + line('M-7-2H7', light, 2.5);
}

/** Curled up and asleep. */
export function napper([light, mid, dark]: Tones): string {
  return (
    oval(2, 0, 24, 5, SHADE) +
    shape('M-14 0C-18-28 26-28 23 0Z', mid) +
    line('M3-19v6M10-18l-1 6M17-13l-3 4', dark, 2.5) +
    line('M21-3Q16 5 0 2', dark, 6) +
    shape('M-24-10-23-22-16-16-11-16-4-22-3-10Z', dark, 1) +
    oval(-13, -8, 12, 9, mid) +
    oval(-13, -3.5, 6, 4, light) +
    line('M-21-9q2 3 5 0M-10-9q2 3 5 0', INK, 1.4)
  );
}

/** A tile of the 3×3 toy, 100 wide. */
export const tile = (number: number): string => symbol(block(number, 3));

export function strayTile(number: number, x: number, y: number, turn: number): string {
  return put(x, y, tile(number), { scale: 0.27, turn });
}

export function duck([light, mid, dark]: Tones = CREAM): string {
  return symbol(
    oval(0, 0, 16, 3.5, '#ffffff77'),
    shape('M-14-12Q-4-7 8-10 16-2 6 1H-6Q-13-2-14-12Z', mid),
    line('M-7-6q4 5 9 1', dark, 2),
    shape('M11-18 20-15 11-13Z', '#f88a2a', 0.5),
    disc(7, -16, 6, light),
    dots('9,-17', INK, 2),
  );
}

export function rabbit([light, mid, dark]: Tones): Prop {
  return prop(
    34,
    38,
    shadow(15),
    line('M5-22 0-35', dark, 5),
    line('M9-22 9-36', mid, 5),
    oval(-2, -9, 12, 10, mid),
    line('M-6-12q7 2 4 10h5', dark, 1.8),
    oval(9, -18, 8, 7, mid),
    dots('-14,-7', light, 8),
    dots('11,-19', INK, 2.6),
    dots('17,-17', FUR.pink, 3),
  );
}
