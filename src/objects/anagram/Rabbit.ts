import type Phaser from 'phaser';
import { palette } from '../../palette';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { burst } from '../effects';
import type { Mascot } from '../Mascot';
import { isCalm } from '../motion';

/** The keys under which the scene loads its pictures. */
export const RABBIT = 'rabbit';
export const EMPTY_HAT = 'hat';

const CROSSING_MILLISECONDS = 1900;
/** The share of each hop that is spent crouching on the ground. */
const CROUCH = 0.22;

function pictureArt({ scene }: Board, name: string, height: number): Art {
  const picture = scene.textures.get(name).getSourceImage() as HTMLImageElement;
  const width = (height * picture.width) / picture.height;
  return { name, width, height, paint: (context) => context.drawImage(picture, 0, 0, width, height) };
}

/** The verdict on a word that is not one: the Rabbit bolts from its hat, hops across the screen, and is back. */
export class Rabbit extends ArtImage {
  constructor(board: Board, ground: number, size: number, host: Mascot | undefined) {
    super(board, 0, ground, pictureArt(board, RABBIT, size));
    const { scene, width } = this.setOrigin(0.5, 1).setDepth(8);

    const screen = scene.cameras.main.displayWidth;
    const hops = Math.max(4, Math.round(screen / (size * 1.7)));
    const hop = (progress: number): void => {
      const phase = (progress * hops) % 1;
      const flight = Math.max(0, (phase - CROUCH) / (1 - CROUCH));
      const squash = phase < CROUCH ? Math.sin((phase / CROUCH) * Math.PI) * 0.18 : 0;
      const across = (Math.floor(progress * hops) + flight) / hops;
      this.setPosition(across * (screen + width) - width / 2, ground - 4 * flight * (1 - flight) * size * 0.6)
        .setScale(1 + squash, 1 - squash)
        .setAngle(-18 * Math.sin(flight * Math.PI * 2));
    };
    // Standing still in the middle, it would hide the words that the player is reading.
    if (isCalm(scene)) this.setScale(0.6).setX(screen - width * 0.35);
    else hop(0);
    const comeBack = host?.visible ? leaveHat(board, host) : undefined;
    scene.tweens.add({
      targets: this,
      alpha: 1,
      duration: CROSSING_MILLISECONDS,
      onUpdate: ({ progress }: Phaser.Tweens.Tween) => isCalm(scene) || hop(progress),
      onComplete: () => {
        comeBack?.();
        this.destroy();
      },
    });
  }
}

/** Puts an empty hat in the host's place, and returns the way to undo that. */
function leaveHat(board: Board, host: Mascot): () => void {
  const { x, y, height } = host;
  const hat = new ArtImage(board, x, y, pictureArt(board, EMPTY_HAT, height)).setOrigin(0.5, 1);
  const puff = (): void => burst(board, { x, y: y - height * 0.5 }, height * 0.4, palette.text);
  // A reaction that is still running would bring it back into sight.
  board.scene.tweens.killTweensOf(host.setAlpha(0));
  puff();
  return () => {
    hat.destroy();
    host.setAlpha(1).react('dismayed');
    puff();
  };
}
