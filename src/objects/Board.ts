import Phaser from 'phaser';
import type { Area } from '../logic/geometry/Area';
import { ArtCache } from './Art';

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

  override preDestroy(): void {
    this.scene.tweens.killTweensOf(allIn(this));
    super.preDestroy();
  }
}
