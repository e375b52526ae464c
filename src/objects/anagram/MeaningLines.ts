import type { Area } from '../../logic/geometry/Area';
import { FONT, palette } from '../../palette';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { animate } from '../motion';
import { lettering, type Context } from '../paint';

const LEADING = 1.2;

/** What does not fit the last line is left to the dialog of meanings. */
function wrap(context: Context, text: string, width: number, most: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1) ?? ''} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else if (lines.length < most) lines.push(word);
    else return lines.with(-1, `${lines.at(-1) ?? ''}…`);
  }
  return lines;
}

/** Centred in a box at the origin, on as many lines as fit it. */
export function paintLines(
  context: Context,
  text: string,
  { width, height }: Pick<Area, 'width' | 'height'>,
  size: number,
  colour: string,
): void {
  context.font = `700 ${size}px ${FONT}`;
  const lines = wrap(context, text, width - size, Math.floor(height / size / LEADING));
  lines.forEach((line, index) => {
    const y = height / 2 + (index - (lines.length - 1) / 2) * size * LEADING - size * 0.08;
    lettering(context, line, { x: width / 2, y, size, colour, weight: 700, maxWidth: width });
  });
}

/** A word's meaning, which fades into an area whenever it arrives. Nothing waits for it. */
export class MeaningLines extends ArtImage {
  constructor(
    board: Board,
    area: Area,
    size: number,
    meaning: Promise<string | undefined>,
    colour: string = palette.text,
  ) {
    super(board, area.x + area.width / 2, area.y + area.height / 2);
    const [width, height] = [Math.round(area.width), Math.ceil(Math.max(area.height, size * LEADING))];
    this.setVisible(false);
    void meaning.then((text) => {
      if (!text || !this.active) return;
      const paint = (context: Context): void => paintLines(context, text, { width, height }, size, colour);
      this.setArt({ name: `meaning ${text}`, width, height, paint }).setVisible(true);
      animate(this.setAlpha(0), { alpha: 1, delay: 250, duration: 200 });
    });
  }
}
