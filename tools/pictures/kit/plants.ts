import { darker, lighter, mix, tones, type Colour } from './colour';
import { shadow } from './props';
import { dice, scatter, type Area } from './scatter';
import { circle, ellipse, line, path, place, rect, stroke, times, type Art, type Placing } from './svg';

/** A leaf that grows up from (x, y), turned clockwise by `turn` degrees. */
export const leaf = (x: number, y: number, length: number, turn: number, colour: Colour): Art =>
  place(x, y, path('M0 0Q-4.5-5 0-10Q4.5-5 0 0Z', colour), { scale: length / 10, turn });

/** A mass of leaves in three tones, centred on (x, y): the stuff of crowns, hedges and canopies. */
export function foliage(x: number, y: number, radiusX: number, radiusY: number, colour: Colour): Art {
  const random = dice('foliage', x, y);
  const lobe = Math.min(17, Math.min(radiusX, radiusY) * 0.36);
  const layer = (share: number, fill: Colour): Art => {
    const [centreX, centreY] = [-radiusX * (1 - share) * 0.4, -radiusY * (1 - share) * 0.72];
    const [reachX, reachY] = [(radiusX - lobe * 0.7) * share, (radiusY - lobe * 0.7) * share];
    const lobes = Math.ceil(((reachX + reachY) * 2.5) / lobe);
    return [
      ellipse(centreX, centreY, reachX, reachY, fill),
      times(lobes, (index) => {
        const [angle, reach] = [(index / lobes) * Math.PI * 2, random.between(0.86, 1.04)];
        return circle(
          centreX + Math.cos(angle) * reachX * reach,
          centreY + Math.sin(angle) * reachY * reach,
          lobe * random.between(0.65, 1.05) * (0.4 + share * 0.6),
          fill,
        );
      }),
    ];
  };
  const sunlit = mix(colour, '#eaf58a', 0.26);
  const leaves = times(Math.min(26, Math.floor((radiusX * radiusY) / 90)), () => {
    const [angle, reach] = [random.between(0, Math.PI * 2), Math.sqrt(random.fraction()) * 0.75];
    const tone = Math.sin(angle) * reach > 0.15 ? mix(colour, sunlit, 0.4) : lighter(sunlit, 0.18);
    return leaf(
      Math.cos(angle) * radiusX * reach,
      Math.sin(angle) * radiusY * reach,
      3 + lobe * 0.42,
      random.between(100, 250),
      tone,
    );
  });
  return place(x, y, [layer(1, darker(colour)), layer(0.8, colour), layer(0.46, sunlit), leaves]);
}

export function tree(
  x: number,
  y: number,
  height: number,
  colour: Colour = '#4f9e4a',
  bark: Colour = '#7a5238',
): Art {
  const trunk = [
    path('M-8 0Q-3-8-4-30L-15-48L-11-50L0-37L10-52L14-49L4-29Q3-8 8 0Z', bark),
    path('M2 0Q0-16 1-32L4-29Q3-8 8 0Z', darker(bark)),
  ];
  const crown = (right: number, up: number, radius: number, tone: Colour): Art =>
    foliage(x + right * height, y - up * height, radius * height, radius * height * 0.86, tone);
  return [
    shadow(x, y, height * 0.55),
    place(x, y, trunk, { scale: height / 100 }),
    crown(0.01, 0.76, 0.27, colour),
    crown(0.19, 0.55, 0.21, darker(colour, 0.08)),
    crown(-0.17, 0.56, 0.22, colour),
  ];
}

export function pine(
  x: number,
  y: number,
  height: number,
  colour: Colour = '#2f7d5b',
  { snow = false } = {},
): Art {
  const { light, base, dark } = tones(colour);
  const girth = dice('pine', x, y).between(0.85, 1.1);
  const tiers = times(4, (index) => {
    const [foot, half] = [-13 - index * 19, (27 - index * 5.3) * girth];
    const top = foot - 39 + index * 3;
    const flank = (side: number): string =>
      `M0 ${top}Q${side * half * 0.4} ${foot - 12} ${side * half} ${foot}`;
    return [
      path(`${flank(-1)}Q${-half / 2} ${foot + 5} 1 ${foot + 4}Z`, base),
      path(`${flank(1)}Q${half / 2} ${foot + 5} 0 ${foot + 4}Z`, dark),
      path(
        `${flank(-1)}Q${-half * 0.3} ${foot - (snow ? 0 : 4)} ${snow ? half * 0.4 : 0} ${snow ? foot - 13 : top}Z`,
        snow ? '#f4f9ff' : light,
      ),
    ];
  });
  return place(x, y, [rect(-3, -14, 6, 14, mix(dark, '#6a4630', 0.5)), tiers], { scale: height / 100 });
}

/** A far forest: pines whose feet are strewn over an area. */
export const pines = (area: Area, count: number, height: number, colour: Colour): Art =>
  scatter('pines', count, area, (x, y, random) =>
    pine(x, y, height * random.between(0.7, 1.15), lighter(colour, random.between(0, 0.1))),
  );

export const bush = (x: number, y: number, width: number, colour: Colour = '#3f9150'): Art => [
  shadow(x, y, width * 1.1),
  foliage(x, y - width * 0.3, width * 0.33, width * 0.29, colour),
  foliage(x + width * 0.26, y - width * 0.17, width * 0.25, width * 0.19, darker(colour, 0.06)),
  foliage(x - width * 0.24, y - width * 0.16, width * 0.27, width * 0.19, colour),
];

export function tuft(x: number, y: number, height: number, colour: Colour): Art {
  const random = dice('tuft', x, y);
  const blades = times(5, (index) => {
    const [foot, tall] = [x + (index - 2) * height * 0.13, height * random.between(0.55, 1)];
    const tip = foot + (index - 2 + random.between(-0.6, 0.6)) * height * 0.17;
    return `M${foot - height * 0.08} ${y}Q${foot - height * 0.06} ${y - tall * 0.6} ${tip} ${y - tall}Q${foot + height * 0.06} ${y - tall * 0.5} ${foot + height * 0.08} ${y}Z`;
  });
  return path(blades.join(''), colour);
}

/** Tufts strewn over an area, taller towards the front. */
export const grass = (area: Area, count: number, height: number, colours: readonly Colour[]): Art =>
  scatter('grass', count, area, (x, y, random) =>
    tuft(x, y, height * (0.55 + (0.6 * (y - area[1])) / area[3]), random.pick(colours)),
  );

export function flower(
  x: number,
  y: number,
  height: number,
  colour: Colour,
  { petals = 6, heart = '#ffc933', stem = '#27693c' } = {},
): Art {
  const lean = dice('flower', x, y).between(-5, 5);
  const head = [
    times(petals, (index) =>
      place(0, 0, [ellipse(0, -5.6, 3.7, 5, darker(colour, 0.1)), ellipse(0, -6.2, 3.1, 4.2, colour)], {
        turn: (index * 360) / petals + lean * 4,
      }),
    ),
    circle(0, 0, 3.4, heart),
  ];
  const stalk = [
    stroke(`M0 0Q${-lean} -14 ${lean} -30`, stem, 2),
    leaf(0, -3, 14, -52, stem),
    leaf(0, -7, 13, 48, lighter(stem, 0.12)),
  ];
  return place(x, y, [stalk, place(lean, -30, head)], { scale: height / 40 });
}

/** A fan of fronds, for undergrowth or a dark frame at the front. */
export function fern(x: number, y: number, height: number, colour: Colour, placing: Placing = {}): Art {
  const random = dice('fern', x, y);
  const fronds = [-62, 60, -32, 30, -3].map((turn, order) => {
    const [bend, tone] = [turn * 0.35, order < 2 ? darker(colour, 0.15) : lighter(colour, order * 0.015)];
    const leaflets = times(10, (index) => {
      const along = 0.18 + index * 0.088;
      return [-62, 62].map((side) =>
        leaf(bend * along ** 2, -100 * along, 23 - index * 1.7, side + bend * along, tone),
      );
    });
    return place(0, 0, [stroke(`M0 0Q0-50 ${bend} -100`, tone, 2), leaflets], {
      turn,
      scale: random.between(0.78, 1),
    });
  });
  return place(x, y, fronds, { ...placing, scale: height / 100 });
}

/** Bulrushes, of which `heads` have a brown head. */
export function reeds(x: number, y: number, height: number, heads: number, colour: Colour = '#3f8a45'): Art {
  const random = dice('reeds', x, y);
  const stalks = times(heads, (index) => {
    const side = Math.ceil(index / 2) * (index % 2 ? 1 : -1);
    const stalk = [
      line([0, 0, 0, -100], colour, 2.6),
      rect(-5, -92, 10, 27, '#6e4229', 5),
      rect(-3.4, -89, 3, 20, '#96603a', 1.5),
    ];
    return place(x + side * 4, y, stalk, { turn: side * 9, scale: (height / 100) * random.between(0.8, 1) });
  });
  return [
    tuft(x - 5, y, height * 0.68, darker(colour, 0.15)),
    stalks,
    tuft(x + 3, y + 2, height * 0.48, lighter(colour, 0.12)),
  ];
}
