import type Phaser from 'phaser';
import type { Area } from '../logic/Area';
import { at } from '../logic/at';
import type { Point } from '../logic/direction';
import { palette, tones } from '../palette';
import { Baked, type Art } from './Baked';
import { isCalm } from './motion';
import { lettering, roundedBox } from './paint';

/** The key under which BootScene loads the sparkle. */
export const SPARK = 'spark';

const CONFETTI_COLOURS = Object.values(tones).map(({ face }) => face);

/** Puts a piece where it belongs at a moment from 0 to 1. */
type Flight = (piece: Baked, progress: number) => void;

/** Shows pieces above everything and then removes them. One tween serves them all, which keeps a crowd cheap. */
function fly(scene: Phaser.Scene, duration: number, flights: [Art, Flight][]): void {
  const pieces = flights.map(([art]) => scene.add.existing(new Baked(scene, 0, 0, art)).setDepth(10));
  const place = (progress: number): void =>
    pieces.forEach((piece, index) => at(flights, index)[1](piece, progress));
  place(0);
  scene.tweens.addCounter({
    duration,
    onUpdate: ({ progress }: Phaser.Tweens.Tween) => place(progress),
    onComplete: () => pieces.forEach((piece) => piece.destroy()),
  });
}

const slowing = (progress: number): number => 1 - (1 - progress) ** 3;

function sparkArt(scene: Phaser.Scene, size: number, colour: string): Art {
  const paint: Art['paint'] = (context) => {
    context.drawImage(scene.textures.get(SPARK).getSourceImage() as HTMLImageElement, 0, 0, size, size);
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = colour;
    context.fillRect(0, 0, size + 1, size + 1);
  };
  return { name: `spark ${colour}`, width: size, height: size, paint };
}

/** Points, or a penalty, that float up and fade. */
export function floatText(
  scene: Phaser.Scene,
  { x, y }: Point,
  words: string,
  size: number,
  colour: string,
): void {
  const [width, height] = [size * (words.length * 0.7 + 0.5), size * 1.5];
  const paint: Art['paint'] = (context) =>
    lettering(context, words, { x: width / 2, y: height / 2, size, colour, outline: palette.well });
  const rise = isCalm(scene) ? 0 : size * 1.6;
  const float: Flight = (piece, progress) =>
    piece.setPosition(x, y - rise * slowing(progress)).setAlpha(1 - progress ** 5);
  fly(scene, 800, [[{ name: `float ${words} ${colour}`, width, height, paint }, float]]);
}

export function burst(scene: Phaser.Scene, { x, y }: Point, reach: number, colour: string, sparks = 8): void {
  if (isCalm(scene)) return;
  const art = sparkArt(scene, Math.max(10, Math.round(reach * 0.4)), colour);
  const spark = (index: number): [Art, Flight] => {
    const angle = ((index + Math.random()) / sparks) * Math.PI * 2;
    const length = reach * (0.7 + Math.random() * 0.5);
    const flight: Flight = (piece, progress) => {
      const out = length * slowing(progress);
      piece.setPosition(x + Math.cos(angle) * out, y + Math.sin(angle) * out);
      piece.setScale(1 - progress ** 3).setAngle(120 * progress);
    };
    return [art, flight];
  };
  fly(
    scene,
    520,
    Array.from({ length: sparks }, (_, index) => spark(index)),
  );
}

/** Two fountains from the lower corners of an area. */
export function confetti(scene: Phaser.Scene, area: Area): void {
  if (isCalm(scene)) return;
  const scrap = (colour: string): [Art, Flight] => {
    const paint: Art['paint'] = (context) =>
      roundedBox(context, { x: 0, y: 0, width: 14, height: 9 }, 3, colour);
    const side = Math.random() < 0.5 ? 1 : -1;
    const across = side * area.width * Math.random();
    const up = area.height * (0.45 + Math.random() * 0.6);
    const [spin, haste] = [side * 900 * Math.random(), 1 + Math.random() * 0.5];
    const flight: Flight = (piece, progress) => {
      const own = Math.min(1, progress * haste);
      const height = 1 - Math.abs(2 * own - 1) ** 2.5;
      piece.setPosition(
        area.x + (side > 0 ? 0 : area.width) + across * slowing(own),
        area.y + area.height - up * height,
      );
      piece.setAngle(spin * own).setAlpha(1 - own ** 8);
    };
    return [{ name: `confetti ${colour}`, width: 14, height: 9, paint }, flight];
  };
  fly(
    scene,
    1900,
    Array.from({ length: 48 }, (_, index) => scrap(at(CONFETTI_COLOURS, index % CONFETTI_COLOURS.length))),
  );
}
