// The games' pieces, with the detail that they need at a cover's size. Each is about 100 across, round the origin.
import { markOf, MAPLE } from '../../../src/objects/taquin/marks';
import type { Glass } from '../../../src/objects/trigame/glass';
import { outlineOf } from '../borrowed';
import { WHITE } from '../pieces';
import { box, disc, faded, line, oval, put, shape, tag } from '../svg';
import { bloom, downwards, raised } from './light';

const character = (text: string, size: number, fill: string): string =>
  put(0, 0, shape(outlineOf(text, size * 10).d, fill), { scale: 0.1 });

export function letterTile(letter: string, colour: string): string {
  return raised(
    box(-47, -42, 98, 98, 20, '#c98f4a'),
    box(-50, -50, 98, 96, 20, WHITE),
    downwards(['#fffdf4', '#ffe7ae'], (paint) => box(-47, -46, 94, 91, 18, paint)),
    put(0, 0.5, character(letter, 88, WHITE)),
    put(-1, -2, character(letter, 88, colour)),
  );
}

/** The upper left half of a square. */
export function triangle({ light, pale, face, shade, dark }: Glass): string {
  return raised(
    shape('M-50-50H50L-50 50Z', WHITE, 2),
    shape('M-50-50H50L21-38H-38Z', light),
    shape('M-50-50V50L-38 21V-38Z', pale),
    shape('M50-50-50 50-38 21 21-38Z', dark),
    downwards([face, shade], (paint) => shape('M-38-38H21L-38 21Z', paint)),
    faded(0.55, shape('M-38-12-12-38H0L-38 0ZM-38 5 5-38H9L-38 9Z', WHITE)),
  );
}

/** A cut stone. `corner` is how much of each corner is cut away. */
export function gem({ light, pale, face, shade, dark }: Glass, corner: number): string {
  const cut = (reach: number): string => {
    const side = reach * (1 - corner);
    return `M-${side}-${reach}H${side}L${reach}-${side}V${side}L${side} ${reach}H-${side}L-${reach} ${side}V-${side}Z`;
  };
  const side = 50 * (1 - corner);
  return raised(
    shape(cut(50), light, 2),
    shape(cut(50), dark),
    shape(`M0 0-${side}-50H${side}Z`, light),
    shape(`M0 0-50 ${side}V-${side}L-${side}-50Z`, pale),
    shape(`M0 0 ${side}-50 50-${side}V${side}Z`, shade),
    downwards([pale, face, face], (paint) => shape(cut(33), paint)),
    faded(0.5, shape('M-33 6 6-33H19L-33 19Z', WHITE)),
  );
}

export function woodenTile(tile: number, columns: number): string {
  const { outline, light, face, dark, middle } = markOf(tile, columns);
  const mark =
    put(0, 2, shape(outline, dark, 1.5)) +
    downwards([light, face, face], (paint) => shape(outline, paint)) +
    put(0, middle + 1.5, character(String(tile), 42, dark)) +
    put(0, middle, character(String(tile), 42, WHITE));
  return [
    box(-48, -36, 96, 86, 12, MAPLE.dark),
    box(-48, -49, 96, 90, 12, WHITE),
    downwards([MAPLE.light, MAPLE.face], (paint) => box(-47, -47, 95, 88, 11, paint)),
    faded(0.2, line('M-42-30q40-8 84 0M-42-4q40 8 84 0M-42 26q40-6 84 0', MAPLE.dark, 1.5)),
    put(0, -5, mark, { scale: 1.12 }),
  ].join('');
}

export const LANTERN = [
  bloom(130, '#ffa63d'),
  line('M-13-44a13 17 0 0 1 26 0M0 44v20', '#ffc47a', 5),
  oval(0, 0, 46, 42, '#ff6a24') + oval(0, 0, 36, 42, '#ffa63d'),
  oval(0, 0, 24, 42, '#ffdc8a') + oval(0, 0, 11, 41, '#fffbe6'),
  line('M-17-42H17M-17 42H17', '#a8401a', 10),
].join('');

/** Round its lens, with the handle straight down. */
export function magnifier(seen: string, turn: number): string {
  const hoop = (r: number, stroke: string, width: number): string =>
    tag('circle', { r, fill: 'none', stroke, 'stroke-width': width });
  const handle =
    line('M0 62V122', '#7a3418', 19) + line('M-4 68V120', '#b8622e', 5) + box(-10, 50, 20, 16, 3, '#f2a91e');
  return raised(
    put(0, 0, handle, { turn }),
    seen,
    hoop(45, '#b86a0c', 6),
    downwards(['#fff08a', '#ffc926', '#f29a12'], (paint) => hoop(50, paint, 10)),
    line('M-45-22A50 50 0 0 1-4-50', WHITE, 3),
    faded(0.7, line('M-35 2A35 35 0 0 1-26-23', WHITE, 4) + disc(-19, -30, 2.2, WHITE)),
  );
}
