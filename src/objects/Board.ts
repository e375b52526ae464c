import Phaser from 'phaser';
import { centreOf, type Area } from '../logic/geometry/Area';
import { ArtCache } from './Art';
import { animate } from './motion';

/** As long as the results take to slide in. */
const GLIDE_MILLISECONDS = 320;

type Part = Phaser.GameObjects.GameObject;

const allIn = (part: Part): Part[] =>
  part instanceof Phaser.GameObjects.Container ? [part, ...part.list.flatMap(allIn)] : [part];

/**
 * What a game looks like, drawn in the room that it is given. It owns its parts, their textures and their tweens,
 * so several can stand side by side, and destroying one leaves nothing behind.
 */
export abstract class Board extends Phaser.GameObjects.Container {
  /** Where play happens, in CSS pixels from the window's corner. */
  abstract readonly areas: Area[];
  readonly art: ArtCache;

  constructor(scene: Phaser.Scene) {
    super(scene);
    this.art = new ArtCache(scene);
    scene.add.existing(this);
    // A Container draws its parts in the order of its list, whatever their depths.
    const sort = (): void => void this.sort('depth');
    scene.events.on(Phaser.Scenes.Events.PRE_RENDER, sort);
    this.once(Phaser.GameObjects.Events.DESTROY, () => {
      scene.events.off(Phaser.Scenes.Events.PRE_RENDER, sort);
      this.art.destroy();
    });
  }

  /** Comes into its place from where an earlier drawing stood. */
  glideFrom([from]: Area[]): void {
    const [to] = this.areas;
    if (!from || !to) return;
    const scale = from.width / to.width;
    const [start, end] = [centreOf(from), centreOf(to)];
    this.setScale(scale).setPosition(start.x - end.x * scale, start.y - end.y * scale);
    animate(this, { x: 0, y: 0, scale: 1, duration: GLIDE_MILLISECONDS, ease: 'Cubic.easeOut' });
  }

  override preDestroy(): void {
    this.scene.tweens.killTweensOf(allIn(this));
    super.preDestroy();
  }
}
