// A table of rock: an island in the harbour, or a step of the mountain.
import type { Point } from '../../../../src/logic/geometry/direction';
import { at } from '../../../../src/logic/helpers/at';
import { line, shape } from '../../svg';
import { SHADE, type Tones } from './paint';

interface Crag {
  cliff: string;
  /** The outline of the top. */
  top: string;
  /** The top's near edge, where turf or snow hangs over. */
  brink: string;
}

/** Adds a corner to each side, a little out of line, so that no face is a plain wall. */
function ragged(corners: string): Point[] {
  const points = corners.split(' ').map((pair): Point => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y };
  });
  return points.flatMap((from, index) => {
    const to = at(points, (index + 1) % points.length);
    const share = at([0.4, 0.62, 0.5], index % 3);
    const between = (axis: 'x' | 'y'): number => Math.round(from[axis] + (to[axis] - from[axis]) * share);
    return [from, { x: between('x'), y: between('y') + at([6, -3, 4, -4, 7], index % 5) }];
  });
}

/** `corners` are those of its top, clockwise, written as `'x,y x,y'`. */
export function crag(corners: string, height: number, [light, mid, dark]: Tones): Crag {
  const points = ragged(corners);
  const foot = (index: number): string => {
    const { x, y } = at(points, index % points.length);
    const [lean, drop] = [at([0.08, -0.06, 0.02], index % 3), at([1, 0.88, 1.08, 0.94, 1.03], index % 5)];
    return `${Math.round(x + lean * height)} ${Math.round(y + drop * height)}`;
  };
  const near = points
    .map((from, index) => ({ from, to: at(points, (index + 1) % points.length), index }))
    .filter(({ from, to }) => to.x < from.x);
  const faces = near.map(({ from, to, index }) => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const tone = dy > -dx / 5 ? dark : dy < dx / 5 ? light : mid;
    const down = height * at([0.34, 0.62, 0.46, 0.72], index % 4);
    const ledge = `M${Math.round(from.x + dx / 5)} ${Math.round(from.y + dy / 5 + down)}l${dx / 2} ${dy / 2}`;
    return (
      shape(`M${from.x} ${from.y}l${dx} ${dy}L${foot(index + 1)} ${foot(index)}Z`, tone, 2) +
      shape(`${ledge}l${-dx / 5} ${Math.round(height / 5)}Z`, SHADE) +
      line(ledge, tone === dark ? mid : '#ffffff77', 2.5)
    );
  });
  return {
    cliff: faces.join(''),
    top: `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}Z`,
    brink: near.map(({ from, to }) => `M${from.x} ${from.y} ${to.x} ${to.y}`).join(''),
  };
}
