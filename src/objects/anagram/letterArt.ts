import { palette, type Tone } from '../../palette';
import type { Art } from '../Art';
import { chunkyTile, lettering, type Context } from '../paint';

export function letterArt(letter: string, width: number, height: number, tone: Tone): Art {
  const paint = (context: Context): void => {
    const centre = chunkyTile(context, width, height, tone);
    lettering(context, letter, {
      ...centre,
      size: Math.min(width * 0.72, height * 0.58),
      colour: palette.ground,
    });
  };
  return { name: `${letter} ${tone.face}`, width, height, paint };
}
