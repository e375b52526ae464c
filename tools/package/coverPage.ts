import fs from 'node:fs';
import path from 'node:path';
import { palette, tones } from '../../src/palette';

const ROOT = path.resolve(import.meta.dirname, '../..');

export interface Shot {
  /** Of the page that it was taken from. */
  title: string;
  image: Buffer;
  /** Width over height. */
  shape: number;
}

/** A centre in per cent of the cover, a size in per cent of its shorter side, and a tilt in degrees. */
type Place = readonly [x: number, y: number, size: number, tilt: number];

interface Layout {
  title: Place;
  boards: readonly Place[];
}

const FIVE: Record<'wide' | 'square' | 'tall', Layout> = {
  wide: {
    title: [50, 60, 18, -3],
    boards: [
      [16, 26, 34, -8],
      [50, 25, 36, 3],
      [85, 26, 33, 8],
      [17, 74, 36, -7],
      [83, 75, 33, 7],
    ],
  },
  square: {
    title: [50, 49, 16.5, -4],
    boards: [
      [25, 23, 32, -7],
      [72, 22, 34, 6],
      [18, 77, 26, -8],
      [50, 79, 31, 2],
      [82, 75, 26, 8],
    ],
  },
  tall: {
    title: [50, 41, 16.5, -4],
    boards: [
      [28, 23, 36, -7],
      [73, 16, 37, 6],
      [23, 61, 35, -8],
      [50, 82, 44, -2],
      [77, 59, 35, 8],
    ],
  },
};

const ONE: typeof FIVE = {
  wide: { title: [26, 50, 17, -4], boards: [[72, 50, 76, 4]] },
  square: { title: [50, 85, 13, -4], boards: [[50, 42, 70, 4]] },
  tall: { title: [50, 16, 17, -4], boards: [[50, 63, 80, 4]] },
};

const FRAMES = [tones.mint, tones.pink, tones.cyan, tones.yellow, tones.orange];
const FONT_FILE = path.join(ROOT, 'node_modules/@fontsource/nunito/files/nunito-latin-900-normal.woff2');

const at = ([x, y, , tilt]: Place): string => `left: ${x}%; top: ${y}%; rotate: ${tilt}deg`;

/** A page that fills its window with the boards and the title: a single game's, or else the collection's. */
export function coverPage(shots: Shot[], shape: number, title?: string): string {
  const kind = shape > 1.5 ? 'wide' : shape < 0.8 ? 'tall' : 'square';
  const layout = (title ? ONE : FIVE)[kind];
  const boards = layout.boards.map((place, index) => {
    const shot = shots[index];
    if (!shot) return '';
    const { face, edge } = (title ? undefined : FRAMES[index]) ?? tones.yellow;
    // A tall board is no taller than a square one, and a wide one only a little wider.
    const width = place[2] * Math.min(shot.shape, title ? 1.05 : 1.15);
    const style = `${at(place)}; width: ${width}vmin; --face: ${face}; --edge: ${edge}`;
    return `<img style="${style}" src="data:image/png;base64,${shot.image.toString('base64')}">`;
  });
  const oneLine = kind === 'square' && title;
  const size = oneLine ? Math.min(layout.title[2], 175 / title.length) : layout.title[2];
  const words = title?.replace(/\S+$/, '<b>$&</b>') ?? 'Pent<b>arcade</b>';
  return `<!doctype html><style>
    @font-face { font-family: Nunito; src: url(data:font/woff2;base64,${fs.readFileSync(FONT_FILE, 'base64')}); }
    html { height: 100%; overflow: hidden; background:
      repeating-conic-gradient(#ffffff0d 0 9deg, transparent 0 18deg),
      radial-gradient(${tones.violet.edge}, ${palette.glow} 55%, ${palette.ground}); }
    img, h1 { position: fixed; translate: -50% -50%; margin: 0; }
    img { padding: 1.4vmin; border: 0.8vmin solid var(--face); border-radius: 3.5vmin; background: ${palette.panel};
      box-shadow: 0 1.1vmin var(--edge), 0 3vmin 5vmin #0008; }
    h1 { width: ${oneLine ? 'max-content' : '88vmin'}; display: grid; justify-content: center; text-align: center;
      font: ${size}vmin/1 Nunito; letter-spacing: -0.02em; color: ${palette.text};
      -webkit-text-stroke: 0.2em ${palette.well}; paint-order: stroke; filter: drop-shadow(0 0.07em ${palette.well}); }
    b { color: ${tones.yellow.face}; font-weight: inherit; }
  </style>${boards.join('')}<h1 style="${at(layout.title)}"><span>${words}</span></h1>`;
}
