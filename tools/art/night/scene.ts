// Lays a chapter out from back to front: sky, ground, what lies flat, the road, and what stands.
import type { Point } from '../../../src/logic/geometry/direction';
import { at } from '../../../src/logic/helpers/at';
import { clipped, gradient, type Land } from '../scenery';
import { box, faded, put, shape } from '../svg';
import { backToFront, blob, scatter, stand, type Prop, type Scattering, type Standing } from '../terrain';
import { placesIn } from './paints';
import { groundOutline, HORIZON, sky, type Night } from './sky';
import { covered, stepInto, VERGE, type Ground } from './step';

/** A prop, with its places in the tall picture and in the wide one. */
type Placing = [Prop, tall: string, wide: string];

interface Scene {
  /** These three show only in the wide picture: in the sky, as mountains, and on the far hills. */
  heavens?: string;
  peaks?: string;
  distance: string;
  /** Small in clumps along the wide picture's horizon. */
  fringe: Prop[];
  /** Under the road. */
  flat: Placing[];
  road: string;
  standing: Placing[];
  /** Strewn in the room that is left, in this order. Counts are for the tall picture. */
  wild: [Prop[], Scattering][];
  /** Over everything. */
  air?: string;
}

/** Haze in the distance and dusk at the front, or dusk at both sides. */
function dusk({ shape: frame, width, height }: Land, night: Night): string {
  const [dark, clear] = [`${night.dusk}70`, `${night.dusk}00`];
  if (frame === 'wide')
    return box(
      0,
      0,
      width,
      height,
      0,
      gradient(HORIZON - 20, height, `${night.haze}50`, `${night.haze}00`, clear, dark),
    );
  const sides = box(
    0,
    0,
    height,
    width,
    0,
    gradient(0, width, `${night.dusk}50`, clear, clear, clear, `${night.dusk}50`),
  );
  return put(width, 0, sides, { turn: 90 });
}

function patches(land: Land, { soil }: Ground): string {
  const { random, width, height } = land;
  const [left, top] = land.shape === 'tall' ? [0, 130] : [200, HORIZON + 30];
  const patch = (): string => {
    const [x, y] = [left + random.below(width - left * 2), top + random.below(height - top - 130)];
    return blob(land, x, y, 50 + random.below(60), 18 + random.below(22));
  };
  const some = (colour: string): string => shape(Array.from({ length: 8 }, patch).join(''), colour);
  return faded(0.4, some(soil.dark) + some(soil.light));
}

function fringe({ random, width }: Land, props: Prop[]): string {
  const clumps = Array.from({ length: 10 }, () => 90 + random.below(width - 180));
  const all = clumps.flatMap((x) =>
    [-20, 0, 17].map((dx) =>
      stand(random.pick(props), x + dx, HORIZON - 2 + random.below(14), (30 + random.below(25)) / 100),
    ),
  );
  return backToFront(all);
}

function layOut(grounds: Ground[], night: Night, land: Land, chapter: number, parts: Scene): string {
  const { width, height } = land;
  const isTall = land.shape === 'tall';
  const placed = (placings: Placing[]): Standing[] =>
    placings.flatMap(([piece, tall, wide]) =>
      placesIn(isTall ? tall : wide).map((place) => stand(piece, ...place)),
    );
  const steps = [chapter, chapter + 1]
    .filter((into) => into > 0 && into < grounds.length)
    .map((into) => stepInto(grounds, into, land.shape, into === chapter));

  const flat = placed(parts.flat);
  const standing = [...steps.flatMap((step) => step.standing), ...placed(parts.standing)];
  // Nothing wild grows on a doorstep.
  const taken = [...flat, ...standing.flatMap((each) => [each, { ...each, y: each.y + 22 }])];
  const firstWild = taken.length;
  const isInland = ({ x, y }: Point): boolean =>
    isTall
      ? y > VERGE && y < height - VERGE
      : y > HORIZON + 10 && land.fromRoad({ x, y }) > 44 && x > VERGE && x < width - VERGE;
  for (const [props, { count, ...rest }] of parts.wild)
    scatter(land, taken, props, {
      ...rest,
      count: isTall ? count : Math.round(count * 1.3),
      where: isInland,
    });

  const ground = [
    covered(`M0 0H${width}V${height}H0Z`, at(grounds, chapter)),
    ...steps.map((step) => step.ground),
    patches(land, at(grounds, chapter)),
    dusk(land, night),
  ].join('');
  return [
    isTall ? '' : sky(land, chapter, night, parts.heavens ?? '', parts.peaks ?? '') + parts.distance,
    isTall ? ground : clipped(groundOutline(land, chapter), ground),
    isTall ? '' : fringe(land, parts.fringe),
    ...flat.map((each) => backToFront([each])),
    parts.road,
    ...steps.map((step) => step.stairs),
    backToFront([...standing, ...taken.slice(firstWild)]),
    parts.air ?? '',
  ].join('');
}

/** Gives the function that lays out any chapter of one map. */
export const scenesOf =
  (grounds: Ground[], night: Night) =>
  (land: Land, chapter: number, parts: Scene): string =>
    layOut(grounds, night, land, chapter, parts);
