// What grows or lies about in more than one chapter.
import { Random } from '../../../src/logic/core/Random';
import type { Point } from '../../../src/logic/geometry/direction';
import { at } from '../../../src/logic/helpers/at';
import type { Glass } from '../../../src/objects/trigame/glass';
import { sparkles, WHITE } from '../pieces';
import { shadow, symbol } from '../scenery';
import { disc, faded, line, oval, put, shape } from '../svg';
import type { Prop } from '../terrain';
import { copies, glow, LAMPLIGHT, prop, SHADE, WOOD, type Light, type Tones } from './paints';

export const tuft = (colour: string): Prop =>
  prop(16, 12, shape('M-7 0Q-7-6-10-9-4-8-3-3-3-10 0-14 3-9 2-3 5-9 10-9 6-5 6 0Z', colour));

export const clump = ({ light, face, dark }: Tones): string =>
  shape('M-22 0Q-32-8-23-17-23-30-9-29 0-39 11-29 25-29 24-16 33-6 21 1 0 6-22 0Z', dark) +
  shape('M-23-9Q-26-15-21-18-21-29-8-28 0-37 10-28 20-27 18-18 16-9 7-11 1-3-7-8-16-3-23-9Z', face) +
  shape('M-19-20Q-17-28-7-26-1-34 6-28 5-22-2-23-4-17-11-20-15-16-19-20Z', light);

export const bush = (leaf: Tones, berry: string): Prop =>
  prop(56, 34, shadow(30, SHADE), symbol(clump(leaf)), line('M-13-12h0M3-17h0M14-8h0M-2-4h0', berry, 4));

/** Its fruit is glass, with a light inside. */
export const tree = (leaf: Tones, fruit: Glass): Prop =>
  prop(
    88,
    108,
    shadow(36, SHADE),
    shape('M-11 1Q-3-10-6-34L-18-50-2-42 16-54 6-32Q4-10 12 1Z', WOOD.dark),
    line('M-4-3Q0-14-2-32', WOOD.face, 3),
    copies(clump(leaf), '2,-68,1.15 22,-46,.9 -21,-44,.95 0,-52,.8'),
    copies(
      glow(0, 0, 9) + disc(0, 0, 3.6, fruit.face) + disc(-1, -1, 1.5, fruit.light),
      '-28,-48 -8,-82,.8 20,-74 6,-54,1.1 32,-47,.8',
    ),
  );

export function pine({ light, face, dark }: Tones, snow?: Tones): Prop {
  const needles =
    shape('M0-42Q-12-16-31-3-20 2-13-1-6 5 1 1 9 5 15-1 23 1 31-3 12-16 0-42Z', dark) +
    shape('M0-42Q-12-16-31-3-20 0-13-4-6 1 3-3Z', face);
  const cap = snow
    ? shape('M0-43Q-10-21-24-9-16-6-11-12-5-4 2-11 10-5 13-13L22-11Q9-22 0-43Z', snow.dark) +
      shape('M0-43Q-10-21-24-9-16-6-11-12-5-4 2-11Z', snow.light)
    : shape('M0-42Q-10-19-25-7-10-12 0-42Z', light);
  const tiers = copies(needles + cap, '0,-12 0,-36,.8 0,-58,.6');
  return prop(58, 84, shadow(26, SHADE), line('M0-2V-14', WOOD.dark, 8), tiers);
}

export const boulder = ({ light, face, dark }: Tones): Prop =>
  prop(
    60,
    44,
    shadow(34, SHADE),
    shape('M-28-4-25-28-8-42 15-40 29-22 26-2 4 3Z', face, 1.5),
    shape('M-25-28-8-42 15-40 11-25-10-21Z', light, 1),
    shape('M15-40 29-22 26-2 4 3 14-10 11-25Z', dark, 1),
    line('M-2-17-7-11-3-5', dark, 1.6),
    shape('M-38 3-35-6-26-8-20 3Z', dark, 1) + shape('M-38 2-35-6-26-8-29-1Z', light),
  );

export const pebbles = ({ light, face }: Tones): Prop =>
  prop(24, 8, shape('M-12 0-9-6-2-7 2 0ZM5 3 7-2 12-1 13 3Z', face, 1), line('M-9-6-3-7M7-2h3', light, 2));

export const prism = ({ light, face, dark }: Tones): string =>
  symbol(
    shape('M-7 0-10-36 0-50 10-36 7 0Z', face),
    shape('M0-50 10-36 7 0H3L4-35Z', dark),
    shape('M0-50-10-36-7 0H-4L-5-35Z', light),
  );

export const crystals = (glass: Glass, light: Light): Prop =>
  prop(
    50,
    52,
    glow(0, -14, 50, light, 42) + shadow(22, SHADE),
    put(-8, 0, prism(glass), { turn: -30, scale: 0.65 }) + put(7, 0, prism(glass), { turn: 22, scale: 0.8 }),
    put(0, 1, prism(glass), { turn: -5 }) + put(9, 3, prism(glass), { turn: 52, scale: 0.42 }),
    sparkles(WHITE, [-10, -42, 0.5]),
  );

export const bellflowers = ({ light, face }: Glass, stem: string): Prop =>
  prop(
    24,
    22,
    line('M0 0Q-1-10-8-13M0 0Q0-12 2-19M1 0Q4-7 10-9', stem, 1.6),
    copies(
      shape('M-4-5-2-3 0-6 2-3 4-5Q4 2 0 2T-4-5Z', face) + disc(0, -1, 1.4, light),
      '-8,-13 2,-19 10,-9',
    ),
  );

export const FIREFLY = prop(14, 14, glow(0, -7, 10), disc(0, -7, 1.7, LAMPLIGHT));

export const REEDS = prop(
  26,
  40,
  line('M-3 0Q-4-16-9-28M1 0V-36M4 0Q6-12 12-22M-6 0-13-12', '#3fae8c', 2),
  line('M-8-25-11-33M1-31V-40M11-20 15-27', WOOD.light, 4.5),
);

/** The rock that hangs from an `edge` down to its `foot`. Each facet is lit as it is turned. */
export function cliff(edge: Point[], foot: Point[], rock: Tones): string {
  const facets = edge.slice(1).map((to, index) => {
    const [from, left, right] = [at(edge, index), at(foot, index), at(foot, index + 1)];
    const slope = (to.y - from.y) / (Math.abs(to.x - from.x) + 1);
    const tone = slope > 0.12 && to.x > from.x ? rock.light : Math.abs(slope) > 0.12 ? rock.dark : rock.face;
    return shape(`M${written([from, to, right, left])}Z`, tone, 0.5);
  });
  const level = (share: number): Point[] =>
    edge.map(({ x, y }, index) => ({
      x: Math.round(x + (at(foot, index).x - x) * share),
      y: Math.round(y + (at(foot, index).y - y) * share),
    }));
  return [
    put(2, 2, line(`M${written(foot)}`, SHADE, 13)),
    ...facets,
    shape(`M${written([...level(0.68), ...[...foot].reverse()])}Z`, '#2a107024'),
    line(`M${written(level(0.34))}`, SHADE, 2, '34 15 9 22'),
  ].join('');
}

export const written = (points: Point[]): string => points.map(({ x, y }) => `${x} ${y}`).join(' ');

/** A flat-topped crag, with fallen stone at its foot. */
export function mesa(width: number, height: number, rock: Tones, top: Tones): Prop {
  const random = Random.stream(`${width} ${height}`, 'mesa');
  const [count, depth] = [Math.round(width / 24) + 2, width / 9];
  const rim = (across: number, down: number, lift: number): Point[] =>
    Array.from({ length: count + 1 }, (_, index) => ({
      x: Math.round(across * (index / count - 0.5)) + random.below(11) - 5,
      y: Math.round(down * Math.sin((index / count) * Math.PI) - lift - depth) + random.below(13) - 6,
    }));
  const front = rim(width - height / 2, depth, height);
  const back = rim(width - height / 2, -depth, height).slice(1, -1);
  return prop(
    width,
    height + depth * 2,
    cliff(front, rim(width + 6, depth, 0), rock),
    shape(`M${written([...front, ...back.reverse()])}Z`, top.face, 2),
    line(`M${written(front)}`, top.light, 4),
    faded(0.5, line(`M${-width / 4} ${-height - depth}h18m10-6h10m4 10h12`, top.dark, 3)),
    copies(
      boulder(rock),
      `${-width * 0.44},${4 - depth / 3},.45 ${width * 0.46},${6 - depth / 3},.36 ${width * 0.36},4,.22`,
    ),
  );
}

const SHORE =
  'M-148-46Q-156-84-104-88-72-90-54-104-14-124 34-106 56-96 92-98 146-96 148-58 148-34 112-28 88-24 76-12 40 10-24-4-52-10-84-6-140-4-148-46Z';

/** Its near shore is at the origin. */
export const pool = (bank: Tones, water: Tones, stones: Tones): Prop =>
  prop(
    300,
    116,
    shape(SHORE, bank.face, 7) + put(0, -2, shape(SHORE, bank.dark, 1)),
    put(0, 2, shape(SHORE, water.dark), { scale: 0.96 }),
    put(2, -2, shape(SHORE, water.face), { scale: 0.84 }),
    glow(0, -48, 120, 'cyan', 46),
    faded(
      0.6,
      line('M-104-54h26m8 0h8M-60-26h34M48-76h30M74-44h22m8 0h6M-30-82h16M10-20h14', water.light, 2.4),
    ),
    copies(boulder(stones), '-96,-86,.42 -74,-88,.26 104,-16,.4 124,-22,.25 -110,0,.28'),
  );

export const SMOKE = faded(
  0.36,
  shape('M-3 0Q-12-10-4-18-12-32 4-36 4-54 24-50 42-58 46-42 46-30 30-30 26-18 12-19 10-6 3 0Z', '#e3dcff') +
    oval(58, -56, 9, 6, '#e3dcff'),
);
