import type { Area } from '../../logic/geometry/Area';
import { palette, tones } from '../../palette';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { animate } from '../motion';
import { disc, lettering, roundedBox, type Context } from '../paint';
import { letterArt } from './letterArt';
import { MeaningLines } from './MeaningLines';

export interface Report {
  score: string;
  heading: string;
  /** It is set out in tiles. */
  word: string;
  footnote: string;
}

/** The middle and the size of each line, as shares of the bill's height: with the stars above them, and without. */
// prettier-ignore
const LINES = {
  starred: { score: [0.35, 0.085], heading: [0.46, 0.062], word: [0.605, 0.16], meaning: [0.765, 0.066], footnote: [0.875, 0.062] },
  plain: { score: [0.18, 0.105], heading: [0.335, 0.075], word: [0.53, 0.21], meaning: [0.735, 0.072], footnote: [0.865, 0.072] },
} as const;

/** A wide rack is covered whole. On a tall one, the lines would lie too far apart. */
function billIn({ x, y, width, height }: Area): Area {
  const drop = Math.round(height * 0.015);
  return { x, y: y + drop, width, height: Math.round(Math.min(height - drop, width * 0.86)) };
}

export function starBand(rack: Area): Area {
  const bill = billIn(rack);
  const height = Math.min(bill.height * 0.24, bill.width * 0.18);
  return { ...bill, y: bill.y + bill.height * 0.165 - height / 2, height };
}

/** Velvet in a ring of bulbs. */
export function paintBill(context: Context, width: number, height: number): void {
  const rim = Math.min(width * 0.036, height * 0.052);
  const layer = (inset: number, colour: string): void => {
    const area = { x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset };
    roundedBox(context, area, rim * 1.4 - inset * 0.7, colour);
  };
  layer(0, tones.yellow.face);
  layer(rim * 0.16, '#c4325a');
  layer(rim * 1.1, '#7f1842');
  const edge = rim * 0.63;
  const spaced = (length: number): number[] => {
    const count = Math.round(length / rim / 1.7);
    return Array.from({ length: count }, (_, index) => ((index + 0.5) * (length - rim)) / count + rim / 2);
  };
  const bulb = (x: number, y: number): void => disc(context, x, y, rim * 0.25, '#ffe680');
  for (const x of spaced(width)) for (const y of [edge, height - edge]) bulb(x, y);
  for (const y of spaced(height)) for (const x of [edge, width - edge]) bulb(x, y);
}

/** It drops over the rack after a round, with the score and the best words on it. */
export class Showbill extends ArtImage {
  private readonly tiles: ArtImage[];

  constructor(
    board: Board,
    rack: Area,
    { score, heading, word, footnote }: Report,
    starred: boolean,
    meaning: Promise<string | undefined>,
  ) {
    const { x, y, width, height } = billIn(rack);
    const lines = LINES[starred ? 'starred' : 'plain'];
    const sizeFor = (share: number): number => Math.max(11, Math.min(height, width * 0.62) * share);
    const paint = (context: Context): void => {
      const write = (text: string, [middle, share]: readonly [number, number], colour: string): void => {
        const size = sizeFor(share);
        lettering(context, text, { x: width / 2, y: height * middle, size, maxWidth: width * 0.85, colour });
      };
      paintBill(context, width, height);
      write(score, word ? lines.score : [0.5, 0.115], palette.text);
      if (word) write(heading, lines.heading, '#ffd0dd');
      write(footnote, lines.footnote, tones.yellow.face);
    };
    super(board, x, y, { name: 'report', width, height, paint });
    this.setOrigin(0);

    const [middle, share] = lines.word;
    const side = Math.round(Math.min(height * share, (width * 0.82) / word.length));
    this.tiles = Array.from(word, (letter, index) => {
      const across = x + width / 2 + (index - (word.length - 1) / 2) * side * 1.07;
      const art = letterArt(letter, side, Math.round(side * 1.1), tones.yellow);
      return new ArtImage(board, across, y + height * middle, art);
    });
    const [centre, lineShare] = lines.meaning;
    // One line on a wide bill, and two on a tall one, whose lettering is smaller for its height.
    const depth = lineShare * 2.1;
    const room = {
      x: x + width * 0.07,
      y: y + height * (centre - depth / 2),
      width: width * 0.86,
      height: height * depth,
    };
    new MeaningLines(board, room, sizeFor(lineShare), meaning);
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
