// Light and shade, which make the games' flat parts round and bright enough for a cover.
import { sparkle, WHITE } from '../pieces';
import { box, disc, faded, oval, put, shape, tag } from '../svg';

/** Further from the subject than any cover shows. */
export const FAR = 1500;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

let gradients = 0;

/** What `draw` makes with a paint of these colours, which are evenly spaced. */
function painted(
  kind: string,
  place: Record<string, string | number>,
  colours: string[],
  draw: (paint: string) => string,
): string {
  const id = `paint${gradients++}`;
  const stops = colours.map((colour, index) =>
    tag('stop', { offset: index / (colours.length - 1), 'stop-color': colour }),
  );
  return tag(kind, { id, ...place }, ...stops) + draw(`url(#${id})`);
}

export const downwards = (colours: string[], draw: (paint: string) => string): string =>
  painted('linearGradient', { x2: 0, y2: 1 }, colours, draw);

export const outwards = (radius: number, colours: string[], draw: (paint: string) => string): string =>
  painted('radialGradient', { gradientUnits: 'userSpaceOnUse', cx: 0, cy: 0, r: radius }, colours, draw);

/** Fills the cover, brightest at the origin. */
export const sky = (radius: number, ...colours: string[]): string =>
  outwards(radius, colours, (paint) => box(-FAR, -FAR, FAR * 2, FAR * 2, 0, paint));

/** `colour` has six digits. */
export const bloom = (radius: number, colour: string): string =>
  outwards(
    radius,
    ['ff', 'a0', '48', '14', '00'].map((alpha) => colour + alpha),
    (paint) => disc(0, 0, radius, paint),
  );

export function rays(count: number, colour: string, reach = FAR): string {
  const spread = Math.round(reach * Math.tan(Math.PI / count / 2));
  return outwards(reach, [`${colour}90`, `${colour}38`, `${colour}00`], (paint) =>
    times(count, (index) =>
      put(0, 0, shape(`M0 0-${spread}-${reach}H${spread}Z`, paint), { turn: (index * 360) / count + 6 }),
    ),
  );
}

export type Place = [x: number, y: number, scale: number, turn?: number];

export const at = ([x, y, scale, turn]: Place, piece: string): string => put(x, y, piece, { scale, turn });

/** Each piece at the place of the same index. Those beyond the last place are left out. */
export const arranged = (pieces: string[], places: Place[]): string =>
  places.map((place, index) => at(place, pieces[index] ?? '')).join('');

export const glints = (colour: string, ...places: Place[]): string =>
  places.map((place) => at(place, faded(0.7, bloom(14, colour)) + sparkle(WHITE))).join('');

/** Motes of light round the origin, on a sunflower's spiral, which leaves the middle clear. */
export function motes(count: number, ...colours: string[]): string {
  return times(count, (index) => {
    const [angle, distance] = [index * 2.4, 400 + 900 * (index / count)];
    const colour = colours[index % colours.length] ?? WHITE;
    const mote = index % 3 ? faded(0.7, disc(0, 0, 3.4, colour)) : sparkle(colour);
    return at([Math.cos(angle) * distance, Math.sin(angle) * distance, 1.2 + ((index * 7) % 5) / 2.6], mote);
  });
}

/** An eye that is wide with delight, 20 across. `gaze` moves its pupil sideways. */
export function brightEye(iris: [dark: string, light: string], gaze = 0): string {
  const ink = '#20143f';
  return [
    oval(0, -0.7, 10.9, 13, ink),
    oval(0, 0, 10, 12, WHITE),
    downwards([ink, ...iris], (paint) => oval(gaze, 0.3, 8.2, 10.2, paint)),
    oval(gaze, -0.4, 5.2, 6.8, ink),
    disc(gaze - 2.8, -4.6, 3.4, WHITE) + disc(gaze + 3.4, 4, 1.6, WHITE),
  ].join('');
}

/** Tints the part of a piece that its own blurred and shifted outline does not cover. */
function inside(dx: number, dy: number, blur: number, colour: string, result: string): string {
  return [
    tag('feGaussianBlur', { in: 'SourceAlpha', stdDeviation: blur }),
    tag('feOffset', { dx, dy, result: 'shifted' }),
    tag('feFlood', { 'flood-color': colour }),
    tag('feComposite', { in2: 'shifted', operator: 'out' }),
    tag('feComposite', { in2: result === 'shaded' ? 'SourceGraphic' : 'shaded', operator: 'atop', result }),
  ].join('');
}

function filter(id: string, margin: number, ...steps: string[]): string {
  const area = { x: -margin, y: -margin, width: 1 + 2 * margin, height: 1 + 2 * margin };
  return tag('filter', { id, ...area, 'color-interpolation-filters': 'sRGB' }, ...steps);
}

const shadow = (dy: number, blur: number): string =>
  tag('feDropShadow', {
    dx: dy / 3,
    dy,
    stdDeviation: blur,
    'flood-color': '#1a0838',
    'flood-opacity': 0.45,
  });

export const FILTERS = [
  filter(
    'plump',
    0.45,
    inside(-2.5, -4.5, 4, '#6a2ca044', 'shaded'),
    inside(1, 1.4, 0.6, '#ffffff99', 'lit'),
    shadow(2.6, 2),
  ),
  filter('raised', 0.3, shadow(4, 3)),
  filter('distant', 0.1, tag('feGaussianBlur', { stdDeviation: 4 })),
].join('');

const filtered =
  (id: string) =>
  (...parts: string[]): string =>
    tag('g', { filter: `url(#${id})` }, ...parts);

/** Rounds a part of a host, and casts its shadow. For parts of 30 to 150 across. */
export const plump = filtered('plump');
/** Casts the shadow of a piece about 100 across. */
export const raised = filtered('raised');
/** Out of focus. */
export const distant = filtered('distant');
