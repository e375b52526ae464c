// Lengths are those of `cuts.ts`.
import type { Point } from '../../../logic/geometry/direction';
import { at } from '../../../logic/helpers/at';
import { clamp } from '../../../logic/helpers/clamp';
import { rungOf, type Gem } from '../../../logic/trigame/shapes';
import { corners, disc, glow, lettering, polygon, polyline, type Context } from '../../paint';
import { after, between } from '../facets';
import { BRASS, GLASS, GLASS_OF, LEAD, type Glass } from '../glass';
import { CUTS, SETTING, type Cut } from './cuts';

const TONES: (keyof Glass)[] = ['dark', 'shade', 'face', 'pale', 'light'];
const RAINBOW = [GLASS.cyan, GLASS.violet, GLASS.red, GLASS.yellow, GLASS.green];
/** The colours that flash in some gems' facets. */
const FIRE: Partial<Record<Gem, Glass[]>> = { G10: RAINBOW, G12: [GLASS.yellow, GLASS_OF.G4] };

const shrunk = ({ outline, heart }: Cut, share: number): Point[] =>
  outline.map((point) => between(heart, point, share));

/** Light falls from the top left. `lift` tilts a facet towards it, or away. */
function toneOf(facet: Point[], heart: Point, lift: number): keyof Glass {
  const [x = 0, y = 0] = (['x', 'y'] as const).map((axis) =>
    facet.reduce((sum, point) => sum + point[axis] - heart[axis], 0),
  );
  const facing = -(x * 0.6 + y * 0.8) / Math.hypot(x, y);
  return at(TONES, clamp(Math.round(2 + facing * 1.6 + lift), 0, TONES.length - 1));
}

function paintStone(context: Context, gem: Gem): void {
  const cut = CUTS[gem];
  const glass = GLASS_OF[gem];
  const fire = FIRE[gem] ?? [glass];
  const facet = (points: Point[], lift: number, of = glass): void =>
    polygon(context, points, 0.004, of[toneOf(points, cut.heart, lift)]);
  const { outline, heart } = cut;
  const isStep = cut.style === 'step';
  const girdle = shrunk(cut, 0.79);
  const table = shrunk(cut, isStep ? 0.58 : 0.64).map((point, index, all) =>
    isStep ? point : between(point, after(all, index), 0.5),
  );

  polygon(context, outline, 0.04, glass.dark);
  outline.forEach((point, index) => {
    const [next, inner, innerNext] = [after(outline, index), at(table, index), after(table, index)];
    if (isStep) {
      facet([point, next, innerNext, inner], -0.3);
      facet([at(girdle, index), after(girdle, index), innerNext, inner], 0.7);
    } else {
      facet([point, next, inner], -0.6);
      facet([inner, next, innerNext], 0.7, at(fire, index % fire.length));
    }
  });
  polygon(context, table, 0.004, glass.face);
  table.forEach((point, index) => {
    if (index % 2 === 0) polygon(context, [heart, point, after(table, index)], 0.002, `${glass.pale}90`);
  });
  polyline(context, [...table, at(table, 0)], 0.025, `${glass.light}c0`);
}

function paintRays(context: Context, { heart }: Cut, glass: Glass): void {
  glow(context, 0, 0, 1.05, glass.light);
  corners({ x: 0, y: 0 }, 16, 1.04, 0.94, 1.36, 0.94).forEach((tip, index, tips) => {
    const foot = between(heart, after(tips, index), 0.5);
    polygon(context, [heart, tip, foot], 0.012, at(RAINBOW, index % RAINBOW.length).pale);
  });
}

function paintPearls(context: Context, cut: Cut): void {
  for (const { x, y } of shrunk(cut, 1.11)) {
    disc(context, x, y + 0.015, 0.125, BRASS.dark);
    disc(context, x, y, 0.105, '#e6dcf5');
    disc(context, x - 0.025, y - 0.03, 0.06, '#fff');
  }
}

/** One more for every second rung. */
function paintSparkles(context: Context, gem: Gem): void {
  const places = shrunk(CUTS[gem], 0.8);
  for (let count = 0; count < Math.floor((rungOf(gem) - 1) / 2); count++) {
    const place = at(places, Math.floor(((0.87 + count * 0.41) % 1) * places.length));
    const size = count === 0 ? 0.27 : 0.19;
    polygon(context, corners(place, 8, size, size * 0.2), 0.008, '#fff');
  }
}

/** A gem in its setting, with the number of its rung, so that colour alone tells nothing. */
export function paintGem(context: Context, gem: Gem): void {
  const cut = CUTS[gem];
  const { outline, heart, setting } = cut;
  context.save();
  if (setting >= SETTING.rays) paintRays(context, cut, GLASS_OF[gem]);
  if (setting >= SETTING.gold) {
    // The setting needs room within the tile.
    const reach = Math.max(...outline.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)]));
    const scale = 1.04 / (reach + (setting >= SETTING.pearls ? 0.26 : 0.18));
    context.scale(scale, scale);
    polygon(context, outline, 0.18, BRASS.dark);
    polygon(context, outline, 0.145, BRASS.light);
    polygon(context, outline, 0.095, BRASS.face);
  }
  paintStone(context, gem);
  if (setting >= SETTING.pearls) paintPearls(context, cut);
  paintSparkles(context, gem);
  const size = setting >= SETTING.gold ? 0.7 : 0.62;
  lettering(context, String(rungOf(gem)), { ...heart, size, colour: '#fff', outline: LEAD });
  context.restore();
}
