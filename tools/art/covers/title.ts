import { outlineOf } from '../borrowed';
import { WHITE } from '../pieces';
import { box, faded, put, shape, tag } from '../svg';
import { downwards, times } from './light';

const SIZE = 1000;
const LEADING = 0.98;
const DEPTH = 70;

const SILVER = { face: [WHITE, WHITE, '#d9e6ff'], side: '#8f8fd8' };
const GOLD = { face: ['#fff9b8', '#ffd92e', '#ff9d14'], side: '#c8560e' };

/** The middle of the title, and the most room that it may take. */
export interface Room {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** On one line, or broken at whichever space makes the letters largest. */
function linesOf(text: string, { width, height }: Room): { lines: string[]; scale: number } {
  const fit = (lines: string[]): { lines: string[]; scale: number } => ({
    lines,
    scale: Math.min(
      width / Math.max(...lines.map((line) => outlineOf(line, SIZE).width)),
      height / (lines.length * LEADING * SIZE),
    ),
  });
  const breaks = [...text.matchAll(/ /g)].map(({ index }) => [text.slice(0, index), text.slice(index + 1)]);
  return breaks.map(fit).reduce((best, each) => (each.scale > best.scale ? each : best), fit([text]));
}

/** Block letters, with a rim of `ink` that parts them from whatever is behind. */
export function title(text: string, room: Room, ink: string): string {
  const { lines, scale } = linesOf(text, room);
  const rows = lines.map((line, index) => ({
    ...outlineOf(line, SIZE),
    y: (index - (lines.length - 1) / 2) * LEADING * SIZE,
    ...(index === lines.length - 1 ? GOLD : SILVER),
  }));
  const block = (y: number, piece: string): string =>
    times(7, (step) => put(0, y + (step * DEPTH) / 6, piece));
  const rims = (width: number, colour: string, drop = 0): string =>
    rows.map(({ d, y }) => block(y + drop, shape(d, colour, width))).join('');
  // So that nothing shows between the words.
  const backing = rows.map(({ y, width }) => box(150 - width / 2, y - 200, width - 300, 640, 100, ink));
  const letters = rows.map(
    ({ d, y, face, side }) =>
      block(y, shape(d, side, 4)) +
      put(0, y - 8, shape(d, WHITE, 4)) +
      put(
        0,
        y + 6,
        downwards(face, (paint) => shape(d, paint, 3)),
      ),
  );
  const transform = `translate(${room.x} ${room.y})rotate(-4)scale(${scale * 100})scale(.01)`;
  return tag('g', { transform }, faded(0.3, rims(135, ink, 60)), rims(115, ink), ...backing, ...letters);
}
