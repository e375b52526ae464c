import fs from 'node:fs';
import path from 'node:path';
import { palette, tones, type Tone } from '../../src/palette';

const ROOT = path.resolve(import.meta.dirname, '../..');
const FONT_FILE = path.join(ROOT, 'node_modules/@fontsource/nunito/files/nunito-latin-900-normal.woff2');
const BACKDROP_FILE = path.join(ROOT, 'assets/shared/fairground.svg');

/** A game as the menu shows it. */
export interface Arch {
  title: string;
  /** An SVG file. */
  card: Buffer;
  tone: Tone;
}

/** Places are centres in per cent of the cover, and sizes are in per cent of its shorter side. */
interface Layout {
  title: readonly [y: number, size: number];
  arches: readonly (readonly [x: number, y: number, width: number, height: number])[];
}

const FIVE: Record<'wide' | 'square' | 'tall', Layout> = {
  wide: {
    title: [17, 23],
    arches: [
      [11, 66, 32, 50],
      [30, 66, 32, 50],
      [50, 61, 36, 60],
      [70, 66, 32, 50],
      [89, 66, 32, 50],
    ],
  },
  square: {
    title: [45, 17],
    arches: [
      [26.5, 19.5, 44, 32],
      [73.5, 19.5, 44, 32],
      [18, 75, 30, 42],
      [50, 75, 30, 42],
      [82, 75, 30, 42],
    ],
  },
  tall: {
    title: [43, 17],
    arches: [
      [50, 20, 90, 52],
      [26.5, 61, 43, 34],
      [73.5, 61, 43, 34],
      [26.5, 86, 43, 34],
      [73.5, 86, 43, 34],
    ],
  },
};

const ONE: typeof FIVE = {
  wide: { title: [87, 17], arches: [[50, 43, 140, 76]] },
  square: { title: [86, 15], arches: [[50, 42, 92, 74]] },
  tall: { title: [89, 15], arches: [[50, 43, 84, 116]] },
};

const dataAddress = (type: string, file: Buffer): string => `data:${type};base64,${file.toString('base64')}`;

/** A page that fills its window with the arches and the title: a single game's, or else the collection's. */
export function coverPage(arches: readonly Arch[], shape: number): string {
  const title = arches.length === 1 ? arches[0]?.title : undefined;
  const layout = (title ? ONE : FIVE)[shape > 1.5 ? 'wide' : shape < 0.8 ? 'tall' : 'square'];
  const pictures = layout.arches.map(([x, y, width, height], index) => {
    const arch = arches[index];
    if (!arch) return '';
    const shoulder = Math.min(width / 2, height * 0.62);
    const style = `left: ${x}%; top: ${y}%; width: ${width}vmin; height: ${height}vmin;
      border-radius: ${shoulder}vmin ${shoulder}vmin 2vmin 2vmin; --face: ${arch.tone.face}; --edge: ${arch.tone.edge}`;
    return `<img style="${style}" src="${dataAddress('image/svg+xml', arch.card)}">`;
  });
  const [top, largest] = layout.title;
  const size = title ? Math.min(largest, (175 * Math.max(1, shape)) / title.length) : largest;
  const words = title?.replace(/\S+$/, '<b>$&</b>') ?? 'Pent<b>arcade</b>';
  return `<!doctype html><style>
    @font-face { font-family: Nunito; src: url(${dataAddress('font/woff2', fs.readFileSync(FONT_FILE))}); }
    html { height: 100%; overflow: hidden;
      background: url(${dataAddress('image/svg+xml', fs.readFileSync(BACKDROP_FILE))}) 0 0 / 100% 100%; }
    img, h1 { position: fixed; translate: -50% -50%; margin: 0; }
    img { box-sizing: border-box; border: ${title ? 2 : 1.1}vmin solid var(--face);
      box-shadow: 0 1.1vmin var(--edge), 0 3vmin 5vmin #0008; }
    h1 { left: 50%; top: ${top}%; white-space: nowrap; font: ${size}vmin/1 Nunito; letter-spacing: -0.02em; color: #fff;
      -webkit-text-stroke: 0.2em ${palette.well}; paint-order: stroke; }
    b { color: ${tones.yellow.face}; font-weight: inherit; }
  </style>${pictures.join('')}<h1>${words}</h1>`;
}
