import type { Area } from '../logic/geometry/Area';
import { at } from '../logic/helpers/at';
import type { Point } from '../logic/geometry/direction';
import { palette, tones } from '../palette';
import type { Art } from './Art';
import type { Board } from './Board';
import { isCalm } from './motion';
import { lettering, roundedBox, type Context } from './paint';
import { LiveDrawing } from './LiveDrawing';

/** The key under which BootScene loads the sparkle. */
export const SPARK = 'spark';

const SPARK_SIZE = 48;
const CONFETTI_COLOURS = Object.values(tones).map(({ face }) => face);
const SCRAP: Area = { x: -7, y: -4.5, width: 14, height: 9 };

/** Paints one piece as it is at a moment from 0 to 1. */
export type Flight = (context: Context, progress: number) => void;

/** Shows pieces, above everything by default, and then removes them. One object and one tween keep a crowd cheap. */
export function fly(board: Board, name: string, duration: number, flights: Flight[], depth = 10): void {
  const crowd = new LiveDrawing(board, name, (context) => {
    for (const flight of flights) {
      context.save();
      flight(context, tween.progress);
      context.restore();
    }
  }).setDepth(depth);
  const tween = board.scene.tweens.add({
    targets: crowd,
    alpha: 1,
    duration,
    onComplete: () => crowd.destroy(),
  });
}

export const slowing = (progress: number): number => 1 - (1 - progress) ** 3;

export function sparkArt({ scene }: Board, colour: string): Art {
  const paint: Art['paint'] = (context) => {
    const sparkle = scene.textures.get(SPARK).getSourceImage() as HTMLImageElement;
    context.drawImage(sparkle, 0, 0, SPARK_SIZE, SPARK_SIZE);
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = colour;
    context.fillRect(0, 0, SPARK_SIZE + 1, SPARK_SIZE + 1);
  };
  return { name: `spark ${colour}`, width: SPARK_SIZE, height: SPARK_SIZE, paint };
}

/** Points, or a penalty, that float up and fade. */
export function floatText(board: Board, { x, y }: Point, words: string, size: number, colour: string): void {
  const rise = isCalm(board.scene) ? 0 : size * 1.6;
  const float: Flight = (context, progress) => {
    context.globalAlpha = 1 - progress ** 5;
    lettering(context, words, { x, y: y - rise * slowing(progress), size, colour, outline: palette.well });
  };
  fly(board, `float ${words}`, 800, [float]);
}

export function burst(board: Board, { x, y }: Point, reach: number, colour: string, sparks = 8): void {
  if (isCalm(board.scene)) return;
  const image = board.art.canvasOf(sparkArt(board, colour));
  const spark = (_: unknown, index: number): Flight => {
    const angle = ((index + Math.random()) / sparks) * Math.PI * 2;
    const length = reach * (0.7 + Math.random() * 0.5);
    return (context, progress) => {
      const out = length * slowing(progress);
      const size = Math.max(10, reach * 0.4) * (1 - progress ** 3);
      context.translate(x + Math.cos(angle) * out, y + Math.sin(angle) * out);
      context.rotate(2 * progress);
      context.drawImage(image, -size / 2, -size / 2, size, size);
    };
  };
  fly(board, 'sparks', 520, Array.from({ length: sparks }, spark));
}

/** Two fountains from the lower corners of an area. */
export function confetti(board: Board, area: Area): void {
  if (isCalm(board.scene)) return;
  const scrap = (_: unknown, index: number): Flight => {
    const colour = at(CONFETTI_COLOURS, index % CONFETTI_COLOURS.length);
    const side = Math.random() < 0.5 ? 1 : -1;
    const across = side * area.width * Math.random();
    const up = area.height * (0.45 + Math.random() * 0.6);
    const [spin, haste] = [side * 16 * Math.random(), 1 + Math.random() * 0.5];
    return (context, progress) => {
      const own = Math.min(1, progress * haste);
      const height = 1 - Math.abs(2 * own - 1) ** 2.5;
      context.translate(
        area.x + (side > 0 ? 0 : area.width) + across * slowing(own),
        area.y + area.height - up * height,
      );
      context.rotate(spin * own);
      context.globalAlpha = 1 - own ** 8;
      roundedBox(context, SCRAP, 3, colour);
    };
  };
  fly(board, 'confetti', 1900, Array.from({ length: 48 }, scrap));
}
