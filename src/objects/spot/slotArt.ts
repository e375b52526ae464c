// What a round slot shows: a question mark, or the place of a difference.
import { clamp } from '../../logic/helpers/clamp';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';
import type { Difference } from '../../logic/spot/state';
import { tones } from '../../palette';
import type { Art } from '../Art';
import { disc, lettering, ring, type Context } from '../paint';
import { PINK, PLUM } from './colours';
import type { PairImages } from './Copies';

/** Slots are painted 100 across, round their middle. */
function slotArt(name: string, size: number, paint: Art['paint']): Art {
  const scaled: Art['paint'] = (context) => {
    context.transform(size / 100, 0, 0, size / 100, size / 2, size / 2);
    paint(context);
  };
  return { name, width: size, height: size, paint: scaled };
}

export const emptyArt = (size: number): Art =>
  slotArt('empty slot', size, (context) => {
    disc(context, 0, 1, 46, '#fff');
    disc(context, 0, -2, 46, '#eda3c2');
    disc(context, 0, 0.5, 42.5, '#fbc6da');
    lettering(context, '?', { x: 0, y: 0, size: 52, colour: '#8d2860' });
  });

/** In picture pixels: the difference, with a little of what is round it. */
export const thumbnailRadius = ({ radius }: Difference): number => Math.max(30, radius * 1.1);

function paintPlace(context: Context, picture: PairImages['base'], difference: Difference): void {
  const radius = thumbnailRadius(difference);
  const scale = picture.width / PICTURE_WIDTH;
  const left = clamp(difference.x, radius, PICTURE_WIDTH - radius) - radius;
  const top = clamp(difference.y, radius, PICTURE_HEIGHT - radius) - radius;
  const side = 2 * radius * scale;
  context.save();
  context.beginPath();
  context.arc(0, -2, 37, 0, Math.PI * 2);
  context.clip();
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, left * scale, top * scale, side, side, -37, -39, 74, 74);
  context.restore();
}

/** One that was missed has a dashed rim, like its ring in the picture. */
export const thumbnailArt = (size: number, picture: PairImages['base'], difference: Difference): Art =>
  slotArt(`thumbnail ${difference.change}`, size, (context) => {
    disc(context, 0, 2, 47, difference.found ? '#a82a68' : PLUM);
    disc(context, 0, -2, 47, difference.found ? PINK : PLUM);
    if (difference.found) disc(context, 0, -2, 41, '#fff');
    else {
      context.setLineDash([14, 8]);
      ring(context, 0, -2, 42, 6, tones.cyan.face);
    }
    paintPlace(context, picture, difference);
  });

/** A tick, or a cross. */
export const badgeArt = (size: number, found: boolean): Art =>
  slotArt(found ? 'tick' : 'missed', size, (context) => {
    disc(context, 0, 0, 50, '#fff');
    disc(context, 0, 0, 43, found ? PLUM : tones.cyan.face);
    context.strokeStyle = found ? '#fff' : PLUM;
    context.lineWidth = 13;
    context.lineCap = context.lineJoin = 'round';
    context.stroke(new Path2D(found ? 'M-20 1-6 15 20-13' : 'M-15-15 15 15M15-15-15 15'));
  });
