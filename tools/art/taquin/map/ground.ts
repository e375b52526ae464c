// What runs on from one chapter to the next: the sky, the far hills and each kind of ground.
import { at } from '../../../../src/logic/helpers/at';
import { clipped, gradient, pattern, symbol, type Land } from '../../scenery';
import { box, line, oval, put, shape } from '../../svg';
import { blob } from '../../terrain';
import { dots, WHITE, type Tones } from './paint';

/** Where a wide picture's ground begins, at both of its ends. */
export const HORIZON = 240;

export const SKY = box(0, 0, 1200, 800, 0, gradient(0, HORIZON, '#4db2ee', '#93d8f5', '#fff3d0'));

/** Hills across a wide picture, by the heights of their tops and dips. */
export function hills(...heights: number[]): string {
  const step = 1200 / (heights.length - 1);
  const slopes = heights.slice(1).map((y, index) => {
    const rise = y - at(heights, index);
    return `c${step / 2} 0 ${step / 2} ${rise} ${step} ${rise}`;
  });
  return `M-9 ${at(heights, 0)}H0${slopes.join('')}h9V809H-9Z`;
}

/** Each range has the same height at every join. */
export const farHills = (...heights: number[]): string => shape(hills(185, ...heights, 185), '#a9d3dc');
export const nearHills = (...heights: number[]): string => shape(hills(214, ...heights, 214), '#8ecba4');

/** All the ground of a picture. A wide one's rolls through `heights`. */
export function field(land: Land, ...heights: number[]): string {
  return land.shape === 'tall' ? 'M-9-9H609V1009H-9Z' : hills(HORIZON, ...heights, HORIZON);
}

type Ground = (land: Land, outline: string) => string;

/** Its colour is the same at both joins, and its grain repeats in step with the pictures, so that no seam shows. */
function groundOf([light, mid, dark]: Tones, grain: string): Ground {
  return (land, outline) =>
    shape(outline, land.shape === 'tall' ? mid : gradient(HORIZON, 800, light, mid, dark)) +
    shape(outline, pattern(200, 200, grain));
}

const blades = (colour: string): string =>
  line(
    'M20 30l-2-6m6 6 2-8M130 62l-2-7m6 7 2-5M74 118l-3-6m7 6 1-8M168 160l-2-6m6 6 3-7M38 182l-1-6',
    colour,
    2,
  );
const specks = (colour: string): string =>
  dots('80,20 88,25 176,96 24,96 118,170 126,164 182,22', colour, 3.5);

export const grass = groundOf(['#c4e470', '#8fd055', '#5fb548'], blades('#2f8a3c55') + specks('#f4ffb499'));
export const moss = groundOf(['#86c46c', '#55a55c', '#35854f'], blades('#14573f55') + specks('#e3c86c88'));
export const sand = groundOf(
  ['#ffe6ac', '#f8cf8c', '#eeb16e'],
  line('M14 50q12-6 26 0M120 110q14-6 30 0m-18 8q12-4 22 0M50 168q10-5 22 0', '#d98f5055', 2) +
    specks('#fff6d8'),
);

/** Pools of sun or shade, kept away from the joins. */
export function dapples(land: Land, colour: string, count: number): string {
  const { random } = land;
  const pools = Array.from({ length: count }, () => {
    const [x, y] =
      land.shape === 'tall'
        ? [random.below(600), 80 + random.below(840)]
        : [170 + random.below(860), 310 + random.below(480)];
    return shape(blob(land, x, y, 70 + random.below(70), 24 + random.below(30)), colour);
  });
  return pools.join('');
}

/** Keeps a neighbour's ground out of a wide picture's sky. */
export function belowSky(land: Land, ...parts: string[]): string {
  return clipped(field(land), ...parts);
}

const CLOUD_OUTLINES = [
  'M-70 0q-14-20 10-26 2-24 30-20 16-26 44-8 12 6 12 18 26-8 32 14 24 2 16 22Z',
  'M-84 0q-4-16 18-16 8-20 32-12 18-22 42-4 24-6 30 14 28-6 36 18Z',
];
const CLOUDS = CLOUD_OUTLINES.map((outline) =>
  symbol(shape(outline, '#dbe6fa', 3), put(-3, -6, shape(outline, WHITE, 2), { scale: 0.93 })),
);

export function clouds(...places: [x: number, y: number, scale: number][]): string {
  return places.map(([x, y, scale], index) => put(x, y, at(CLOUDS, index % 2), { scale })).join('');
}

export function birds(x: number, y: number): string {
  return put(x, y, line('M0 0q6-7 11 0 5-8 12-3M34 16q5-6 9 0 4-6 10-2M42-12q4-5 7 0 4-5 8-2', '#3f6a9e', 2));
}

export const WATER = '#62cde6';

export function pond(land: Land, across: number, down: number, bank: string): string {
  const outline = blob(land, 0, 0, across, down);
  const water = put(0, 7, shape(outline, WATER)) + put(0, 9, shape(outline, '#45b8e0'), { scale: 0.68 });
  const glints = line(`M${-across / 2} 0h26m-10 8h26M${across / 5} ${down / 2}h28`, '#ffffff99', 2.5);
  return shape(outline, bank, 7) + clipped(outline, shape(outline, '#2a8fb4'), water, glints);
}

export const ripple = (radius: number): string =>
  oval(0, 0, radius, radius / 4.5, '#ffffff55') + oval(0, 0, radius * 0.8, radius / 7, '#14709c55');

const PEAK = symbol(
  shape('M0 0 22 20 32 24 58 58 70 62 110 120H-110L-66 60-54 56-26 20-16 17Z', '#b4b4e4'),
  shape('M0 0 22 20 32 24 58 58 70 62 110 120H24L4 78 14 54-2 28Z', '#9696d2'),
  shape('M0 0-16 17-26 20-44 43-26 37-22 50-8 36 10 48-2 28Z', WHITE),
  shape('M0 0 22 20 32 24 48 45 32 39 26 52 18 42 10 48-2 28Z', '#dde2fa'),
);

/** A snowy mountain with its top at `x, y`. */
export const peak = (x: number, y: number, height: number): string =>
  put(x, y, PEAK, { scale: height / 120 });

/** Swells in the ground: each is lit along its crest, and fades downwards. `colour` has six digits. */
export function knolls(colour: string, ...places: [x: number, y: number, scale: number][]): string {
  const swell = symbol(
    shape('M-190 60C-120 44-90 0-10 0S110 40 190 60Z', gradient(0, 56, `${colour}cc`, `${colour}00`)),
  );
  return places.map(([x, y, scale]) => put(x, y, swell, { scale })).join('');
}
