import type { Area } from '../../logic/geometry/Area';
import { palette, tones } from '../../palette';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { animate } from '../motion';
import { disc, lettering, roundedBox, star, type Context } from '../paint';
import { letterArt } from './letterArt';

export interface Report {
  score: string;
  heading: string;
  /** The first is set out in tiles. */
  words: string[];
}

const VELVET = '#931c4a';
const SCALLOPS = 14;
/** The middle and the size of each line, as shares of the banner's height: with the stars above them, and without. */
const LINES = {
  starred: { score: [0.39, 0.1], heading: [0.52, 0.075], word: [0.69, 0.21], others: [0.865, 0.075] },
  plain: { score: [0.17, 0.115], heading: [0.35, 0.085], word: [0.58, 0.26], others: [0.82, 0.085] },
} as const;

/** A wide rack is covered whole. On a tall one, the lines would lie too far apart. */
function bannerIn({ x, y, width, height }: Area): Area {
  const margin = Math.round(width * 0.025);
  return { x: x + margin, y, width: width - 2 * margin, height: Math.round(Math.min(height, width * 0.82)) };
}

export function starBand(rack: Area): Area {
  const banner = bannerIn(rack);
  const height = Math.min(banner.height * 0.31, banner.width * 0.19);
  return { ...banner, y: banner.y + banner.height * 0.185 - height / 2, height };
}

function paintCloth(context: Context, width: number, height: number): void {
  const radius = width / SCALLOPS / 2;
  const foot = height - radius;
  const cloth = (inset: number, colour: string): void => {
    roundedBox(context, { x: inset, y: 0, width: width - 2 * inset, height: foot }, 0, colour);
    for (let index = 0; index < SCALLOPS; index++)
      disc(context, radius * (2 * index + 1), foot, radius - inset, colour);
  };
  cloth(0, tones.yellow.face);
  cloth(Math.max(2, width * 0.007), VELVET);
  for (let index = 1; index < SCALLOPS; index += 2)
    roundedBox(
      context,
      { x: radius * 2 * index - radius, y: 0, width: radius * 1.4, height: foot },
      0,
      '#861844',
    );
  for (const x of [radius * 1.3, width - radius * 1.3])
    star(context, { x, y: radius * 1.3 }, radius * 0.55, '#c4325a');
}

/** A cloth that drops over the rack after a round, with the score and the best words on it. */
export class Banner extends ArtImage {
  private readonly tiles: ArtImage[];

  constructor(board: Board, rack: Area, { score, heading, words }: Report, starred: boolean) {
    const { x, y, width, height } = bannerIn(rack);
    const [word = '', ...others] = words;
    const lines = LINES[starred ? 'starred' : 'plain'];
    const paint = (context: Context): void => {
      const write = (text: string, [middle, share]: readonly [number, number], colour: string): void => {
        const size = Math.max(11, Math.min(height, width * 0.62) * share);
        lettering(context, text, { x: width / 2, y: height * middle, size, maxWidth: width * 0.9, colour });
      };
      paintCloth(context, width, height);
      write(score, word ? lines.score : [0.5, 0.115], palette.text);
      if (word) write(heading, lines.heading, '#ffd0dd');
      write(others.join('  ·  '), lines.others, tones.yellow.face);
    };
    super(board, x, y, { name: 'report', width, height, paint });
    this.setOrigin(0);

    const [middle, share] = lines.word;
    const side = Math.round(Math.min(height * share, (width * 0.86) / word.length));
    this.tiles = Array.from(word, (letter, index) => {
      const across = x + width / 2 + (index - (word.length - 1) / 2) * side * 1.07;
      const art = letterArt(letter, side, Math.round(side * 1.08), tones.yellow);
      return new ArtImage(board, across, y + height * middle, art);
    });
  }

  /** Then the word's tiles turn over, one by one. */
  unroll(): void {
    animate(this.setScale(1, 0), { scaleY: 1, duration: 260, ease: 'Back.easeOut' });
    this.tiles.forEach((tile, index) =>
      animate(tile.setScale(0, 1), {
        scaleX: 1,
        delay: 240 + index * 55,
        duration: 180,
        ease: 'Back.easeOut',
      }),
    );
  }
}
