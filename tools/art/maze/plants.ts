// The garden's plants. Each stands on the origin, and is defined once for the backdrop to `use`.
import { disc, faded, line, oval, put, shape, svg } from '../svg';
import { define, use } from './backdrop';

const along = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** Outlines in absolute points, written as `x,y` for `copies` to move. */
const LEAF = {
  blade: 'M0,0C-30,-30 -20,-76 4,-104 28,-70 26,-26 0,0',
  shade: 'M0,0Q-2,-56 4,-104 28,-70 14,-17Z',
};
const BELL = {
  cup: 'M0,0Q22,-6 29,17L12,27Q0,16 0,0',
  mouth: 'M12,27C10,22 27,12 30,17 32,22 15,32 12,27',
  gleam: 'M7,4Q16,4 20,11',
};

/** Where a part grows on a stem. A negative size mirrors it. */
type Joint = { y: number; size: number; turn?: number };

/** One path for all the joints. With an element for each, the plants would be most of the garden's time to load. */
function copies(outline: string, joints: Joint[]): string {
  const copy = ({ y: height, size, turn = 0 }: Joint): string => {
    const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
    return outline.replace(/(-?\d+),(-?\d+)/g, (_, across: string, down: string) => {
      const [x, y] = [Number(across) * size, Number(down) * Math.abs(size)];
      return `${Math.round(x * cos - y * sin)} ${Math.round(height + x * sin + y * cos)}`;
    });
  };
  return joints.map(copy).join('');
}

const leaves = (joints: Joint[]): string =>
  shape(copies(LEAF.blade, joints), 'currentColor') + shape(copies(LEAF.shade, joints), '#021a2033');

const leaf = define('leaf', leaves([{ y: 0, size: 1 }]));

const bells = Array.from({ length: 13 }, (_, index) => ({
  y: -92 - index * (16 - index * 0.34),
  size: (index % 2 ? 1 : -1) * (1.05 - index * 0.06),
}));

const foxglove = define(
  'foxglove',
  line('M0 0V-232', '#1d7a54', 4),
  shape(copies(BELL.cup, bells), 'currentColor'),
  shape(copies(BELL.mouth, bells), '#3a0f5e73'),
  line(copies(BELL.gleam, bells), '#ffffff80', 1.5),
);

const fronds = Array.from({ length: 15 }, (_, index) => ({
  y: -24 - index * 9,
  size: 0.36 - index * 0.016,
  turn: index % 2 ? 58 : -58,
}));

const fern = define('fern', line('M0 0V-150', 'currentColor', 2.5), leaves(fronds));

const daisy = define(
  'daisy',
  line('M0 0q-6 30 2 90', '#1d7a54', 2.5),
  along(5, (index) => put(0, 0, oval(0, -8, 5, 7, 'currentColor'), { turn: index * 72 })),
  disc(0, 0, 4, '#ffd23f'),
);

/** Dark leaves behind, and lit ones in front. */
const clump = define(
  'clump',
  use('leaf', -20, 10, 1.4, -14, '#0f5445'),
  use('leaf', 6, 10, 1.2, 32, '#14684a'),
  use('leaf', -22, 10, 0.9, -42, '#1d8256'),
  use('leaf', -2, 14, 0.9, 8, '#259460'),
  use('leaf', 16, 14, 0.8, 58, '#1d8256'),
);

const TOADSTOOL = [
  shape('M-13-46H13Q12-14 20-2 0 5-20-2-12-14-13-46', '#f6e7cc'),
  shape('M-13-46H13Q12-14 20-2L7 1Q8-26-13-32Z', '#d6bb9c'),
  oval(0, -44, 54, 9, '#8f1f40'),
  shape('M-58-47Q-52-80 0-80T58-47Q0-36-58-47', '#f0435c'),
  shape('M-58-47Q0-36 58-47 56-58 48-65 30-42-58-47', '#cc2c50'),
  oval(-33, -61, 9, 6, '#fff6e0'),
  oval(2, -55, 8, 5, '#fff6e0'),
  oval(32, -65, 7, 4.5, '#fff6e0'),
].join('');

export const PLANTS = [leaf, foxglove, fern, daisy, clump, define('toadstool', TOADSTOOL)];

/** What the host stands on. */
export const perch = svg(
  120,
  86,
  put(60, 80, faded(0.5, oval(0, 0, 40, 6, '#04202a')) + TOADSTOOL),
  line('M38 82q0-9-6-14M43 83q0-10 4-15M80 83q1-9 8-13', '#259460', 3),
);
