import { at } from '../../../src/logic/helpers/at';
import { alpha, darker, lighter, tones, type Colour } from './colour';
import { shadow } from './props';
import { scatter, type Area } from './scatter';
import { circle, line, linear, path, place, polygon, rect, stroke, times } from './svg';
import type { Art, Paint, Point } from './svg';

/** Options for a prop that flies, hangs or perches. */
export const ALOFT = { shadow: false };

/** The item at a place in a list that repeats without end. */
export const cycle = <Item>(items: readonly Item[], index: number): Item => at(items, index % items.length);

/** A fill for something round and upright, lit from the left. */
export const rounded = (colour: Colour): Paint =>
  linear([colour, [0.25, lighter(colour, 0.3)], [0.6, colour], darker(colour, 0.32)], [1, 0]);

/** A slack cord with things hung along it, each drawn about its own origin. */
export function garland(
  [fromX, fromY]: Point,
  [toX, toY]: Point,
  sag: number,
  things: readonly Art[],
  cord: Colour = '#3a3450',
): Art {
  return [
    stroke(`M${fromX} ${fromY}Q${(fromX + toX) / 2} ${(fromY + toY) / 2 + sag * 2} ${toX} ${toY}`, cord, 1.3),
    things.map((thing, index) => {
      const along = (index + 0.5) / things.length;
      const drop = 4 * sag * along * (1 - along);
      return place(fromX + (toX - fromX) * along, fromY + (toY - fromY) * along + drop, thing);
    }),
  ];
}

export const pennant = (size: number, colour: Colour): Art =>
  polygon([-size * 0.45, 0, size * 0.45, 0, 0, size * 1.15], colour);

/** A swallow-tailed flag on a pole whose foot is at (x, y). */
export const banner = (x: number, y: number, size: number, colour: Colour | false, flip = false): Art =>
  place(
    x,
    y,
    [
      line([0, 0, 0, -30], '#5a4a5c', 1.6),
      colour && path('M0-30Q8-33 14-29T27-29L21-23L27-16Q20-13 14-17T0-17Z', colour),
    ],
    { scale: size / 30, flip },
  );

/** A striped canopy with a scalloped hem, from its top left corner. */
export function awning([x, y, width, height]: Area, stripes: number, colours: readonly Colour[]): Art {
  const [top, hem] = [(width * 0.86) / stripes, width / stripes];
  return times(stripes, (index) => {
    const [from, to, colour] = [x + width * 0.07 + index * top, x + index * hem, cycle(colours, index)];
    return [
      polygon([from, y, from + top, y, to + hem, y + height, to, y + height], colour),
      path(`M${to} ${y + height}v3a${hem / 2} ${hem / 2.4} 0 0 0 ${hem} 0v-3Z`, darker(colour, 0.12)),
    ];
  });
}

export function suitcase(
  x: number,
  y: number,
  width: number,
  colour: Colour,
  { straps = true, label = false } = {},
): Art {
  const { light, dark } = tones(colour);
  const body = [
    stroke('M-7-32V-38H7V-32', darker(colour, 0.5), 3),
    rect(-25, -33, 50, 33, dark, 5),
    rect(-25, -33, 47, 29, colour, 5),
    rect(-21, -31, 39, 3, light, 1.5),
    straps && [-18, 12].map((left) => [rect(left, -33, 6, 33, '#4a2c28'), rect(left, -22, 6, 4, '#ffd870')]),
    label && [circle(0, -16, 9, '#fff6e0'), circle(0, -16, 3.5, '#e8503f')],
  ];
  return place(x, y, body, { scale: width / 50 });
}

export function barrel(x: number, y: number, height: number, wood: Colour = '#a86c40'): Art {
  const body = [
    path('M-15 0Q-23-22-15-44H15Q23-22 15 0Q0 4-15 0Z', rounded(wood)),
    stroke('M-6-44Q-9-22-6 1M6-44Q9-22 6 1', darker(wood), 1),
    stroke('M-17-10Q0-6 17-10M-17-34Q0-30 17-34', '#4a4860', 3),
    path('M-15-44Q0-50 15-44Q0-39-15-44Z', lighter(wood, 0.35)),
  ];
  return [shadow(x, y, height), place(x, y, body, { scale: height / 46 })];
}

export function crate(x: number, y: number, width: number, height: number, wood: Colour = '#d8a468'): Art {
  const [left, top, right] = [x - width / 2, y - height, x + width / 2];
  return [
    rect(left, top, width, height, darker(wood, 0.14), 2),
    line([left + 3, y - 3, right - 3, top + 3], wood, 4),
    stroke(`M${left + 2} ${top + 2}H${right - 2}V${y - 2}H${left + 2}Z`, lighter(wood, 0.15), 4.5),
  ];
}

/** A four-pointed star. */
export const sparkle = (x: number, y: number, radius: number, colour: Colour = '#fff6d8'): Art =>
  place(x, y, path('M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z', colour), { scale: radius / 10 });

export const starfield = (area: Area, count: number): Art =>
  scatter('stars', count, area, (x, y, random) =>
    circle(x, y, random.between(0.6, 1.6), alpha('#ffffff', random.between(0.35, 0.9))),
  );
