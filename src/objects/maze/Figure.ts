import type Phaser from 'phaser';
import { Baked } from '../Baked';
import { Glide } from './Glide';
import type { MazeLook } from './MazeLook';

/** Someone who moves about the maze, and takes new art for each pose. */
export abstract class Figure extends Baked {
  readonly glide = new Glide();

  constructor(
    scene: Phaser.Scene,
    protected readonly look: MazeLook,
    protected readonly cell: number,
  ) {
    super(scene, 0, 0);
    scene.add.existing(this).setDepth(2);
  }
}
