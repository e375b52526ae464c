import { darker, lighter, tones, type Colour } from './colour';
import { shadow } from './props';
import { dice, scatter, type Area } from './scatter';
import { circle, ellipse, path, place, polygon, rect, stroke, times, type Art } from './svg';

/** A slim conifer with ragged, drooping boughs, lit from the left. It bears being drawn large. */
export function spruce(
  x: number,
  y: number,
  height: number,
  colour: Colour,
  lit: Colour = lighter(colour, 0.16),
): Art {
  const random = dice('spruce', x, y);
  const tiers = Math.round(4 + height / 45);
  const boughs = times(tiers, (index) => {
    const up = index / tiers;
    const [foot, half] = [-9 - up * 87, (22 - up * 20) * random.between(0.88, 1.1)];
    const top = Math.max(-100, foot - 190 / tiers);
    const hem = times(9, (tooth) => [
      half * (tooth / 4 - 1),
      foot + (tooth % 2 ? -10 : random.between(0, 14)) / tiers + Math.sin((tooth * Math.PI) / 8) * 2,
    ]);
    const bough = (teeth: number, fill: Colour): Art =>
      path(
        `M0 ${top}Q${-half * 0.35} ${foot - 40 / tiers} ${-half} ${foot}L${hem.slice(0, teeth).flat().join(' ')}Q${teeth === 9 ? half * 0.35 : 0} ${foot - 40 / tiers} 0 ${top}Z`,
        fill,
      );
    return [
      place(0, 12 / tiers, bough(9, darker(colour, 0.42))),
      bough(9, darker(colour, 0.16)),
      bough(6, colour),
      bough(3, lit),
    ];
  });
  return place(x, y, [rect(-2, -14, 4, 14, darker(colour, 0.5)), boughs], { scale: height / 100 });
}

/** Far conifers as flat spikes, whose feet are strewn over an area. */
export const treeline = (area: Area, count: number, height: number, colour: Colour): Art =>
  scatter('treeline', count, area, (x, y, random) =>
    place(
      x,
      y,
      polygon(
        [-13, 0, -6, -13, -9, -12, -3, -26, -6, -25, 0, -42, 6, -25, 3, -26, 9, -12, 6, -13, 13, 0],
        darker(colour, random.between(0, 0.1)),
      ),
      { scale: (height / 42) * random.between(0.7, 1.15) },
    ),
  );

/** The sawn end of a log. */
export const logEnd = (
  x: number,
  y: number,
  radius: number,
  bark: Colour = '#6a4028',
  wood: Colour = '#ecc488',
): Art =>
  place(
    x,
    y,
    [
      circle(0, 0, 10, bark),
      circle(0, 0, 8.2, wood),
      stroke('M-5 0a5 5 0 1 1 4 5M-1.5 0a1.8 1.8 0 1 1 2 2', darker(wood, 0.22), 0.9),
    ],
    { scale: radius / 10 },
  );

/** A felled trunk that lies with the middle of its underside at (x, y). */
export function log(x: number, y: number, length: number, radius: number, bark: Colour = '#7b4c30'): Art {
  const { light, base, dark } = tones(bark);
  return [
    shadow(x, y, length * 1.15),
    place(x - length / 2, y - radius * 2, [
      rect(-radius, 0, length + radius, radius * 2, dark, radius * 0.8),
      rect(-radius, 0, length + radius, radius * 1.4, base, radius * 0.7),
      rect(-radius * 0.4, 1, length, radius * 0.4, light, radius * 0.2),
      scatter('grain', Math.round(length / 14), [0, radius * 0.5, length - 34, radius], (left, top) =>
        stroke(`M${left} ${top}q10-2 22 0`, dark, 1.4),
      ),
      logEnd(length - radius * 0.4, radius, radius, dark),
    ]),
  ];
}

/** A stump whose sawn top is half its width above (x, y). */
export function stump(x: number, y: number, width: number, bark: Colour = '#7b4c30'): Art {
  const { light, base, dark } = tones(bark);
  const body = [
    path('M-32 1Q-21-6-21-25H21Q21-6 33 1Q22 4 14 0Q6 8-4 2Q-16 5-32 1Z', base),
    path('M10-25H21Q21-6 33 1Q22 4 14 0Q9-10 10-25Z', dark),
    stroke('M-16-20Q-16-8-23-1', light, 3),
    stroke('M-7-17V-4M2-18V-9', dark, 1.3),
    ellipse(0, -25, 21, 6.5, dark),
    ellipse(0, -25.3, 18.5, 5, '#ecc488'),
    stroke('M-11-25a11 2.8 0 1 1 9 2.6', '#c49660', 0.9),
  ];
  return [shadow(x, y, width * 1.5), place(x, y, body, { scale: width / 50 })];
}

export function mushroom(
  x: number,
  y: number,
  height: number,
  cap: Colour,
  { spots = false, turn = 0 } = {},
): Art {
  const body = [
    path('M-7 0Q-8-10-4-22H4Q8-10 7 0Q0 3-7 0Z', '#fbefd4'),
    path('M1-22H4Q8-10 7 0L2 1.5Q4-10 1-22Z', '#dcc4a0'),
    ellipse(0, -21, 19, 4.5, '#cfae84'),
    path('M-21-22Q-18-40 0-40Q18-40 21-22Q0-18-21-22Z', darker(cap, 0.18)),
    path('M-21-22Q-18-40 0-40Q14-38 11-24Q-4-20-21-22Z', cap),
    spots
      ? [
          ellipse(-11, -27, 4, 3.2, '#fff6e0'),
          ellipse(-1, -35, 4.4, 2.8, '#fff6e0'),
          ellipse(12, -27, 3.8, 3.2, '#fff6e0'),
          circle(1, -26, 3, '#fff6e0'),
        ]
      : stroke('M-14-29Q-11-35-4-36', lighter(cap, 0.4), 2.2),
  ];
  return [shadow(x, y, height * 0.8), place(x, y, body, { scale: height / 40, turn })];
}
