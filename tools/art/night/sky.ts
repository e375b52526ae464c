// The sky and the far hills of the wide pictures, which run on through all five.
import { sparkles } from '../pieces';
import { gradient, type Land } from '../scenery';
import { box, faded, line, shape } from '../svg';
import { copies } from './paints';

export const HORIZON = 262;

/** The colours of a whole map's night. */
export interface Night {
  /** From the top of the sky down. */
  air: string[];
  hills: [far: string, near: string];
  /** On the ground, at the back and at the front. */
  haze: string;
  dusk: string;
}

/** A skyline that depends only on how far along the whole map it is. */
function skyline(land: Land, chapter: number, step: number, heightAt: (x: number) => number): string {
  const points = Array.from({ length: land.width / step + 1 }, (_, index) => {
    return `${index * step} ${Math.round(heightAt(chapter * land.width + index * step))}`;
  });
  return `M${points.join(' ')}V${land.height}H0Z`;
}

export const groundOutline = (land: Land, chapter: number): string =>
  skyline(land, chapter, 30, (x) => HORIZON - 8 + 8 * Math.sin(x / 130) + 4 * Math.sin(x / 57));

const PEAK =
  shape('M-150 0-84-62-62-56 0-124 44-78 66-86 160 0Z', '#6660b4') +
  shape('M0-124 44-78 66-86 160 0H30L42-30 6-62 14-84Z', '#524fa2') +
  shape('M0-124-36-85-18-90-8-78 4-92 14-84 30-93Z', '#c4bdf0');

const CLOUD = faded(
  0.26,
  shape('M-90 0Q-70-14-44-11-30-30-2-22 18-32 36-14 70-16 96 0Z', '#e9b8f0') +
    line('M-40 9H60m14 0h30', '#e9b8f0', 5),
);

/** `heavens` hang behind the mountains, and `peaks` are places for them. */
export function sky(
  land: Land,
  chapter: number,
  { air, hills }: Night,
  heavens: string,
  peaks: string,
): string {
  const { random, width } = land;
  const stars = (count: number): string =>
    Array.from({ length: count }, () => `M${8 + random.below(width - 16)} ${random.below(150)}h0`).join('');
  const drift = (from: number): string => `${from + random.below(260)},${80 + random.below(70)}`;
  const far = (x: number): number => 204 + 14 * Math.sin(x / 150) + 9 * Math.sin(x / 47) + 5 * Math.sin(x);
  const near = (x: number): number => 230 + 12 * Math.sin(x / 190 + 2) + 6 * Math.sin(x / 71);
  return [
    box(0, 0, width, 280, 0, gradient(0, 220, ...air)),
    line(stars(34), '#aab6f5', 1.8) + line(stars(12), '#fff', 2.8),
    sparkles(
      '#fff4b8',
      [200 + random.below(200), 30 + random.below(70), 0.6],
      [780 + random.below(200), 50, 0.45],
    ),
    heavens,
    copies(CLOUD, `${drift(120)} ${drift(800)},-.8`),
    copies(PEAK, peaks),
    shape(skyline(land, chapter, 40, far), hills[0]),
    shape(skyline(land, chapter, 30, near), hills[1]),
  ].join('');
}
