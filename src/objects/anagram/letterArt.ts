import { palette, tones, type Tone } from '../../palette';
import type { Art } from '../Art';
import { lettering, roundedBox, type Context } from '../paint';

/** A tile in the rack, in an answer that has yet to be judged, and in one that has been. */
export const TILE_TONES = {
  rack: { face: palette.text, edge: '#d6c190' },
  answer: { face: '#c8ffe4', edge: '#3ec995' },
  right: tones.mint,
  wrong: { face: '#ffb3bb', edge: '#e0485e' },
} satisfies Record<string, Tone>;

/** A tile with a gleam on its shoulder. */
export function letterArt(letter: string, width: number, height: number, tone: Tone): Art {
  const paint = (context: Context): void => {
    const radius = width * 0.17;
    const face = height * 0.905;
    roundedBox(context, { x: 0, y: height - face, width, height: face }, radius, tone.edge);
    roundedBox(context, { x: 0, y: 0, width, height: face }, radius, tone.face);
    context.strokeStyle = '#ffffffe6';
    context.lineWidth = width * 0.04;
    context.lineCap = 'round';
    context.beginPath();
    context.arc(width * 0.25, width * 0.25, radius, Math.PI, Math.PI * 1.5);
    context.stroke();
    const size = Math.min(width * 0.72, height * 0.61);
    lettering(context, letter, { x: width / 2, y: face * 0.51, size, colour: palette.ground });
  };
  return { name: `${letter} ${tone.face}`, width, height, paint };
}
