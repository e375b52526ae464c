import Phaser from 'phaser';
import { centreOf, type Area } from '../../logic/geometry/Area';
import { palette, tones } from '../../palette';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { burst } from '../effects';
import { animate } from '../motion';
import { lettering, star, type Context } from '../paint';

const TURN_MILLISECONDS = 110;

export function starArt(band: Area, word: string): Art[] {
  const size = Math.round(band.height * 0.88);
  const centre = { x: size / 2, y: size * 0.51 };
  return word.split('').map((letter) => {
    const paint = (context: Context): void => {
      star(context, { ...centre, y: size * 0.56 }, size * 0.5, tones.yellow.edge);
      star(context, centre, size * 0.5, tones.yellow.face);
      lettering(context, letter, { ...centre, size: size * 0.38, colour: palette.ground });
    };
    return { name: `star ${letter}`, width: size, height: size, paint };
  });
}

/** The verdict on a valid word: five stars, each with a letter of `word`. */
export class Stars extends Phaser.GameObjects.Container {
  private readonly stars: ArtImage[];

  constructor(
    private readonly board: Board,
    band: Area,
    word: string,
  ) {
    const { x, y } = centreOf(band);
    super(board.scene, x, y);
    this.stars = starArt(band, word).map(
      (art, index) => new ArtImage(board, (index - 2) * art.width * 1.08, 0, art),
    );
    board.add(this.add(this.stars));
  }

  /** Each lights in its turn, and then they twinkle in turn again. */
  blink(): void {
    this.stars.forEach((each, index) => {
      const delay = index * TURN_MILLISECONDS;
      const sparkle = (): void =>
        burst(this.board, { x: this.x + each.x, y: this.y }, each.width * 0.8, palette.text, 4);
      this.scene.tweens.add({
        targets: each.setAlpha(0),
        alpha: 1,
        delay,
        duration: 80,
        onComplete: sparkle,
      });
      animate(each, {
        scale: { from: 0.2, to: 1 },
        angle: { from: -70, to: 0 },
        delay,
        duration: 320,
        ease: 'Back.easeOut',
      });
      animate(each, {
        y: each.y - each.height * 0.14,
        yoyo: true,
        repeat: 1,
        repeatDelay: 330,
        delay: 650 + delay,
        duration: 130,
      });
    });
  }
}
