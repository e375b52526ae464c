import { CLEAR_PIXELS, PICTURE_HEIGHT, PICTURE_WIDTH, type Change } from '../../../src/logic/spot/picture';

/** A pixel changes clearly when its grey moves by this much, out of 255. */
export const CLEAR_STEP = 24;
/** For a picture's three files together, gzipped. */
export const PICTURE_BYTES = 140_000;
/** Gzipped. All of them load before the first picture does. */
export const COVER_BYTES = 6_500;
/** The square is on the way to a first level, and every thumbnail loads with one set-up. */
export const RENDITIONS = {
  'square.avif': { pixels: 900, bytes: 26_000 },
  'thumbnail.avif': { pixels: 144, bytes: 2_800 },
};

export type Judged = Omit<Change, 'patch'>;

interface Figure {
  name: string;
  value: number;
  least: number;
}

/** What a picture's changes add up to, beside the least that a picture needs. */
export function figures(changes: readonly Judged[]): Figure[] {
  const tally = (test: (change: Judged) => boolean): number => changes.filter(test).length;
  const cells = ['top', 'bottom'].flatMap((rowName, row) =>
    ['left', 'middle', 'right'].map((columnName, column) => ({
      name: `${rowName} ${columnName}`,
      value: tally(
        ({ x, y }) =>
          Math.floor((x * 3) / PICTURE_WIDTH) === column && Math.floor((y * 2) / PICTURE_HEIGHT) === row,
      ),
      least: 2,
    })),
  );
  return [
    { name: 'accepted', value: changes.length, least: 30 },
    { name: 'clear', value: tally(({ pixels }) => pixels >= CLEAR_PIXELS), least: 20 },
    { name: 'subtle', value: tally(({ pixels }) => pixels < CLEAR_PIXELS), least: 8 },
    {
      name: 'part or count',
      value: tally(({ kind }) => kind === 'part' || kind === 'count'),
      least: Math.ceil(changes.length / 3),
    },
    ...cells,
  ];
}
