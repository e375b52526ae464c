import type { Area } from '../logic/geometry/Area';
import type { Art } from './Art';
import { ArtImage } from './ArtImage';
import type { Board } from './Board';
import { animateOnly } from './motion';
import { POSES, type Pose } from './poses';

/** Any smaller and its face could not be read, so it leaves. */
const LEAST_HEIGHT = 44;
const HOLD_MILLISECONDS = 650;

/** How it gets into each pose: a rise as a share of its height, a squash, a lean in degrees, and how many times. */
const GESTURES: Record<
  Pose,
  { rise: number; squash: number; lean: number; times: number; duration: number }
> = {
  rest: { rise: 0, squash: 0.03, lean: 0, times: 1, duration: 90 },
  pleased: { rise: 0.07, squash: -0.05, lean: 0, times: 1, duration: 130 },
  dismayed: { rise: 0, squash: 0.07, lean: -4, times: 1, duration: 120 },
  anxious: { rise: 0, squash: 0, lean: 2.5, times: 3, duration: 50 },
  won: { rise: 0.12, squash: -0.06, lean: 3, times: 3, duration: 170 },
  lost: { rise: 0, squash: 0.08, lean: 0, times: 1, duration: 380 },
};

/** A world's host. It reacts and then rests, so that a still board still draws no frames. */
export class Mascot extends ArtImage {
  private readonly poses: Record<Pose, Art>;
  private readonly ground: number;

  /** It stands on the middle of the room's floor. `mood` is the pose that it comes back to. */
  constructor(
    board: Board,
    room: Area,
    sheetKey: string,
    private mood: Pose,
    /** A second figure on one board needs a name of its own for its art. */
    name = 'host',
  ) {
    super(board, room.x + room.width / 2, room.y + room.height);
    const sheet = board.scene.textures.get(sheetKey).getSourceImage() as HTMLImageElement;
    const shape = sheet.width / POSES.length / sheet.height;
    const height = Math.floor(Math.min(room.height, room.width / shape));
    const width = 2 * Math.round((height * shape) / 2);
    const artOf = (pose: Pose, index: number): [Pose, Art] => {
      const paint: Art['paint'] = (context) =>
        context.drawImage(sheet, -index * width, 0, width * POSES.length, height);
      return [pose, { name: `${name} ${pose}`, width, height, paint }];
    };
    this.poses = Object.fromEntries(POSES.map(artOf)) as Record<Pose, Art>;
    this.ground = this.y;
    this.setVisible(height >= LEAST_HEIGHT)
      .setOrigin(0.5, 1)
      .setDepth(4);
    if (this.visible) this.setArt(this.poses[mood]);
  }

  /** For painting ahead. */
  get allArt(): Art[] {
    return this.visible ? Object.values(this.poses) : [];
  }

  /** Holds a pose for a moment. */
  react(pose: Pose): void {
    if (!this.visible) return;
    this.strike(pose);
    // Not through `animate`: with reduced motion, the face must still be there long enough to be seen.
    this.scene.tweens.add({
      targets: this,
      alpha: 1,
      duration: HOLD_MILLISECONDS,
      onComplete: () => this.setArt(this.poses[this.mood]),
    });
  }

  /** Takes a pose, and stays in it between reactions. Returns whether there is anything new to draw. */
  feel(mood: Pose): boolean {
    if (this.mood === (this.mood = mood) || !this.visible) return false;
    this.strike(mood);
    return true;
  }

  private strike(pose: Pose): void {
    const { rise, squash, lean, times, duration } = GESTURES[pose];
    this.setArt(this.poses[pose]).setY(this.ground).setScale(1).setAngle(0);
    animateOnly(this, {
      y: this.ground - rise * this.height,
      scaleX: 1 + squash / 2,
      scaleY: 1 - squash,
      angle: lean,
      duration,
      yoyo: true,
      repeat: times - 1,
    });
  }
}
