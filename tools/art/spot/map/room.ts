// Lays a chapter out from back to front: the floor, the walls, what lies flat, the road, and what stands.
import { at } from '../../../../src/logic/helpers/at';
import { copies, placesIn } from '../../night/paints';
import { clipped, gradient, type Land } from '../../scenery';
import { box, line, put, tag } from '../../svg';
import { band, SHADE, type Tones } from '../../taquin/map/paint';
import { backToFront, scatter, stand, type Prop, type Scattering, type Standing } from '../../terrain';
import { COLUMN } from './furniture';
import { GILDING, MARBLE } from './materials';

/** Where the floor meets the back wall. */
const FLOOR_LINE = { tall: 92, wide: 256 };

/** A prop, with its places in the tall picture and in the wide one. */
type Placing = [Prop, tall: string, wide: string];

interface Room {
  /** Over the whole picture. */
  floor: string;
  /** The back wall. A tall picture's has a doorway cut in it, where the road goes out. */
  wall: string;
  /** The colour of its dark corners. */
  gloom: string;
  /** Under the road. */
  flat: Placing[];
  road: string;
  standing: Placing[];
  /** Strewn in the room that is left, in this order. */
  strewn: [Prop[], Scattering][];
  /** The floor mirrors what stands on it. */
  isPolished?: boolean;
  /** No doorway leads into it. */
  isFirst?: boolean;
}

export const everywhere = ({ width, height }: Land, fill: string): string =>
  box(0, 0, width, height, 0, fill);

/** Paper above and panels below, across the back of the picture. */
export function panelledWall(
  { shape: frame, width }: Land,
  paper: string,
  [light, mid, dark]: Tones,
): string {
  const [foot, dado] = [FLOOR_LINE[frame], frame === 'tall' ? 22 : 46];
  return [
    box(0, 0, width, foot, 0, paper),
    box(0, foot - dado, width, dado, 0, mid),
    band(`M8 ${foot - dado / 2}H${width}`, dark, dado / 2, '60 15'),
    band(`M0 ${foot - dado}H${width}M0 ${foot - 2}H${width}`, light, 5),
    box(0, foot, width, 26, 0, gradient(foot, foot + 26, '#2a104044', '#2a104000')),
  ].join('');
}

/** A strip of carpet with a fringe and a border. */
export const runner = ({ path }: Land, [light, mid, dark]: Tones, trim = GILDING[1]): string =>
  line(path, SHADE, 64) +
  band(path, trim, 60, '2 3') +
  line(path, dark, 53) +
  line(path, trim, 44) +
  line(path, mid, 39) +
  line(path, light, 9, '0 22');

/** The wall between two rooms of the wide map, seen from above. Each picture shows half of it. */
function divider(x: number, doorway: number): string {
  const run = `M${x} 250V${doorway - 60}M${x} ${doorway + 70}V810`;
  return [
    band(run, SHADE, 58) +
      band(run, MARBLE[2], 36) +
      band(run, MARBLE[0], 26) +
      band(run, MARBLE[1], 14, '44 8'),
    put(x, 262, COLUMN.art, { scale: 2.1 }),
    copies(COLUMN, `${x},${doorway - 34},.9 ${x},${doorway + 122},.75`),
  ].join('');
}

function doorways(land: Land, isFirst: boolean): string {
  const { road, width, height } = land;
  const [entry, exit] = [at(road, 0), at(road, road.length - 1)];
  if (land.shape === 'wide')
    return (isFirst ? '' : divider(0, entry.y)) + (exit.x === width ? divider(width, exit.y) : '');
  const sill = isFirst ? '' : band(`M${entry.x - 44} ${height}h88`, GILDING[1], 12);
  if (exit.y > 0) return sill;
  const [left, right] = [exit.x - 54, exit.x + 54];
  return [
    sill,
    band(`M0 6H${left}M${right} 6H${width}`, MARBLE[2], 12) +
      band(`M0 4H${left}M${right} 4H${width}`, MARBLE[0], 8),
    band(`M${left} 0H${right}`, GILDING[2], 12),
    copies(COLUMN, `${left},101,.8 ${right},101,.8`),
  ].join('');
}

function backWall({ shape: frame, road }: Land, wall: string): string {
  const exit = at(road, road.length - 1);
  return frame === 'tall' && exit.y === 0
    ? clipped(`M0 0H${exit.x - 54}V200H0ZM600 0H${exit.x + 54}V200H600Z`, wall)
    : wall;
}

function corners({ shape: frame, width, height }: Land, gloom: string): string {
  const [dark, clear] = [`${gloom}66`, `${gloom}00`];
  return frame === 'wide'
    ? box(0, 520, width, 280, 0, gradient(520, height, clear, dark))
    : put(width, 0, box(0, 0, height, width, 0, gradient(0, width, dark, clear, clear, clear, dark)), {
        turn: 90,
      });
}

const reflected = (each: Standing): string =>
  tag('g', { transform: `matrix(1 0 0 -.55 0 ${each.y * 1.55})`, opacity: 0.25 }, backToFront([each]));

export function layOut(land: Land, room: Room): string {
  const isTall = land.shape === 'tall';
  const placed = (placings: Placing[]): Standing[] =>
    placings.flatMap(([piece, tall, wide]) =>
      placesIn(isTall ? tall : wide).map((place) => stand(piece, ...place)),
    );
  const [flat, standing] = [placed(room.flat), placed(room.standing)];
  const taken = [...flat, ...standing.flatMap((each) => [each, { ...each, y: each.y + 20 }])];
  const firstStrewn = taken.length;
  for (const [props, scattering] of room.strewn)
    scatter(land, taken, props, {
      ...scattering,
      where: ({ x, y }) => y > FLOOR_LINE[land.shape] + 36 && (isTall || (x > 60 && x < land.width - 60)),
    });
  const upright = [...standing, ...taken.slice(firstStrewn)];
  return [
    room.floor,
    corners(land, room.gloom),
    backWall(land, room.wall),
    ...flat.map((each) => backToFront([each])),
    ...(room.isPolished ? upright.map(reflected) : []),
    room.road,
    doorways(land, room.isFirst ?? false),
    backToFront(upright),
  ].join('');
}
