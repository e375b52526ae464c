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

/** Adds an image above everything, for the length of one tween. */
function fleeting(image: Baked, tween: Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>): void {
  image.scene.add.existing(image).setDepth(10);
  image.scene.tweens.add({ ...tween, targets: image, onComplete: () => image.destroy() });
}

export function sparkArt(scene: Phaser.Scene, size: number, colour: string): Art {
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
  fleeting(new Baked(scene, x, y, { name: `float ${words} ${colour}`, width, height, paint }), {
    y: { value: isCalm(scene) ? y : y - size * 1.6, ease: 'Cubic.easeOut' },
    alpha: { value: 0, ease: 'Quint.easeIn' },
    duration: 800,
  });
}

export function burst(scene: Phaser.Scene, { x, y }: Point, reach: number, colour: string, sparks = 8): void {
  if (isCalm(scene)) return;
  const art = sparkArt(scene, Math.max(10, Math.round(reach * 0.4)), colour);
  for (let index = 0; index < sparks; index++) {
    const angle = ((index + Math.random()) / sparks) * Math.PI * 2;
    const length = reach * (0.7 + Math.random() * 0.5);
    fleeting(new Baked(scene, x, y, art), {
      x: x + Math.cos(angle) * length,
      y: y + Math.sin(angle) * length,
      scale: { value: 0, ease: 'Cubic.easeIn' },
      angle: 120,
      ease: 'Cubic.easeOut',
      duration: 520,
    });
  }
}

/** Two fountains from the lower corners of an area. */
export function confetti(scene: Phaser.Scene, area: Area): void {
  if (isCalm(scene)) return;
  for (let index = 0; index < 56; index++) {
    const colour = at(CONFETTI_COLOURS, index % CONFETTI_COLOURS.length);
    const paint: Art['paint'] = (context) =>
      roundedBox(context, { x: 0, y: 0, width: 14, height: 9 }, 3, colour);
    const side = Math.random() < 0.5 ? 1 : -1;
    const start = { x: area.x + (side > 0 ? 0 : area.width), y: area.y + area.height };
    const duration = 1300 + Math.random() * 700;
    fleeting(
      new Baked(scene, start.x, start.y, { name: `confetti ${colour}`, width: 14, height: 9, paint }),
      {
        x: { value: start.x + side * area.width * Math.random(), ease: 'Quad.easeOut' },
        y: {
          value: start.y - area.height * (0.45 + Math.random() * 0.6),
          ease: 'Cubic.easeOut',
          yoyo: true,
          duration: duration / 2,
        },
        alpha: { value: 0, ease: 'Expo.easeIn' },
        angle: side * 900 * Math.random(),
        duration,
      },
    );
  }
}
