import type Phaser from 'phaser';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { isCalm } from '../motion';
import type { Context } from '../paint';

/** The key under which the scene loads its picture. */
export const RABBIT = 'rabbit';

const CROSSING_MILLISECONDS = 1900;
/** The share of each hop that is spent crouching on the ground. */
const CROUCH = 0.22;

/** The verdict on a word that is not one: a rabbit hops across the screen, and is gone. */
export class Rabbit extends ArtImage {
  constructor(board: Board, ground: number, size: number) {
    const { scene } = board;
    const picture = scene.textures.get(RABBIT).getSourceImage() as HTMLImageElement;
    const paint = (context: Context): void => context.drawImage(picture, 0, 0, size, size);
    super(board, 0, ground, { name: RABBIT, width: size, height: size, paint });
    this.setOrigin(0.5, 1).setDepth(8);

    const screen = scene.cameras.main.displayWidth;
    const hops = Math.max(4, Math.round(screen / (size * 1.7)));
    const hop = (progress: number): void => {
      const phase = (progress * hops) % 1;
      const flight = Math.max(0, (phase - CROUCH) / (1 - CROUCH));
      const squash = phase < CROUCH ? Math.sin((phase / CROUCH) * Math.PI) * 0.18 : 0;
      const across = (Math.floor(progress * hops) + flight) / hops;
      // The picture faces left, so it is mirrored to face the way it goes.
      this.setPosition(across * (screen + size) - size / 2, ground - 4 * flight * (1 - flight) * size * 0.6)
        .setScale(-1 - squash, 1 - squash)
        .setAngle(-18 * Math.sin(flight * Math.PI * 2));
    };
    if (isCalm(scene)) this.setX(screen / 2);
    else hop(0);
    scene.tweens.add({
      targets: this,
      alpha: 1,
      duration: CROSSING_MILLISECONDS,
      onUpdate: ({ progress }: Phaser.Tweens.Tween) => isCalm(scene) || hop(progress),
      onComplete: () => this.destroy(),
    });
  }
}
