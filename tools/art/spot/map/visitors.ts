// The Raccoon's relations, who have come for the day.
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { band, dots, INK, prop, type Tones } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { beret, FUR, head } from '../face';
import { GILDING, GLAZE, MARBLE } from './materials';

const TAIL = 'M-8-11Q-26-8-24-28';

const BODY = symbol(
  line(TAIL, FUR.light, 10),
  band(TAIL, FUR.dark, 10, '4 5'),
  line('M-5-9v7h-2M5-9v7h2', FUR.dark, 6),
  line('M-8-26-13-16M8-24 18-27', FUR.middle, 5.5),
);

/** `holding` is drawn from the raised paw, and `hat` from the top of the head. */
export function raccoon([light, mid, dark]: Tones, holding = '', hat = ''): Prop {
  return prop(
    54,
    66,
    shadow(18),
    put(19, -27, holding),
    BODY,
    shape('M-8-31H8L12-10Q0-6-12-10Z', mid, 1.5),
    shape('M5-31H8L12-10 6-8Z', dark, 1),
    line('M-9-20H6M-10-14H6', light, 2.4),
    put(0, -43, symbol(head('rest')), { scale: 0.3 }),
    hat && put(0, -57, hat),
  );
}

export const BERET = put(2, 0, beret, { scale: 0.34, turn: 10 });
export const PEAKED_CAP =
  box(-13, -9, 26, 11, 4, '#3850a8') + line('M-12 2H17', INK, 3.5) + disc(2, -4, 2.5, GILDING[1]);
export const MAGNIFIER = line('M0 0 6-9', INK, 3.5) + disc(11, -16, 10, GILDING[1]) + disc(11, -16, 7, GLAZE);
export const BRUSH = line('M-2 3 10-14', '#99592c', 2.5) + line('M10-14 13-19', '#ff4fa8', 5);
export const BALLOON =
  line('M0 0Q6-20 4-40', '#fff', 1.2) + oval(4, -52, 11, 13, '#ff4fa8') + dots('0,-57', '#ffc6d5', 5);

/** A raccoon in stone, 90 high, who holds something up. */
export function carving(holding: string, [light, mid, dark]: Tones = MARBLE): string {
  return symbol(
    line('M-10-10Q-38-8-32-38', dark, 15),
    band('M-11-11Q-39-9-33-39', light, 12, '6 5'),
    line('M10-40 26-54', dark, 8),
    put(28, -56, holding),
    shape('M-11-48H11Q24-16 15 0H-15Q-22-16-11-48Z', dark),
    shape('M-11-48H6Q14-16 7 0H-15Q-22-16-11-48Z', mid),
    line('M-10-40Q0-24 9-20M-13-26Q-4-14 4-10', light, 3),
    shape('M-20-68-19-86-6-76ZM20-68 19-86 6-76Z', dark, 2),
    shape('M0-80Q20-80 27-58 14-44 0-44T-27-58Q-20-80 0-80Z', light),
    shape('M-3-63Q-12-74-22-58-10-54-3-63ZM3-63Q12-74 22-58 10-54 3-63Z', dark),
    dots('-11,-62 11,-62', light, 4.5),
    dots('0,-54', dark, 6),
  );
}
