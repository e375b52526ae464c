import { box, disc, faded, line, put, shape, svg } from '../svg';

const IRON = '#34508e';
const mirrored = (half: string): string => `${half}<g transform="scale(-1 1)">${half}</g>`;

/** Lit from within, and standing on the origin. */
export const GLASSHOUSE = [
  mirrored(
    [
      box(30, -48, 62, 40, 0, '#f5b264'),
      shape('M46-10q-12-14-8-24 7 5 9 15 1-14 10-20 2 16-7 29M66-10a11 13 0 0 1 22 0', '#a8683a'),
      shape('M30-76H76Q92-68 97-46H30Z', '#7b9cd4'),
      line('M52-75q7 10 8 29V-9M92-46V-9M72-75q8 10 9 29M31-46H97', IRON, 2.6),
      disc(104, -12, 17, '#14684a'),
      disc(100, -17, 10, '#259460'),
      disc(84, -6, 11, '#1d8256'),
    ].join(''),
  ),
  shape('M-40-78C-40-138 40-138 40-78Z', '#9bb9e8'),
  shape('M0-123Q38-120 40-78H18Q18-108 0-123', '#7b9cd4'),
  line('M0-140V-78M0-123Q-20-108-20-78M0-123Q20-108 20-78M-35-98H35', '#5672b0', 2),
  disc(0, -141, 4, '#ffe66b'),
  box(-34, -80, 68, 76, 2, IRON),
  box(-30, -75, 60, 68, 0, '#ffcf87'),
  shape('M-14-7V-42a14 14 0 0 1 28 0V-7Z', '#fff6d8'),
  line('M-32-63H32M-21-76V-8M21-76V-8', IRON, 2.4),
  box(-76, -9, 152, 9, 2, IRON),
].join('');

export const LIT_PATH = faded(0.2, shape('M-15 0H15L40 34H-36Z', '#ffe9a0'));

/** In a tall window it stands on the maze's top hedge, wherever that is. */
export const glasshouse = svg(244, 146, put(122, 146, GLASSHOUSE));
