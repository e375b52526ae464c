import { palette, tones } from '../../palette';
import { corners, disc, glow, polygon } from '../paint';
import type { MazeLook } from './MazeLook';
import { paintBand } from './walls';

export const classicLook: MazeLook = {
  id: 'classic',
  floor: palette.well,
  gate: tones.pink.face,
  paintWalls(context, maze) {
    paintBand(context, maze, 0.74, '#221b4a');
    paintBand(context, maze, 0.6, '#8d6bff');
    paintBand(context, maze, 0.44, '#35278a');
  },
  paintCoin(context) {
    disc(context, 0, 0.03, 0.14, tones.yellow.edge);
    disc(context, 0, -0.01, 0.135, tones.yellow.face);
  },
  paintToken(context) {
    glow(context, 0, 0, 0.75, palette.text);
    disc(context, 0, 0, 0.3, palette.text);
  },
  paintBonus(context) {
    glow(context, 0, 0, 0.8, tones.mint.face);
    polygon(context, corners({ x: 0, y: 0 }, 6, 0.42), 0.05, tones.mint.edge);
    polygon(context, corners({ x: 0, y: -0.03 }, 6, 0.28), 0.03, tones.mint.face);
    disc(context, -0.1, -0.14, 0.07, palette.text);
  },
  paintHero(context, stride, death) {
    const mouth = death > 0 ? 0.6 + death * (Math.PI - 0.6) : 0.08 + stride * 0.72;
    context.fillStyle = tones.yellow.face;
    context.beginPath();
    context.moveTo(-0.1 * (1 - death), 0);
    context.arc(0, 0, 0.56, mouth, Math.PI * 2 - mouth);
    context.fill();
    if (death === 0) disc(context, 0.02, -0.31, 0.08, palette.well);
  },
};
