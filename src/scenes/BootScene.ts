import Phaser from 'phaser';
import spark from '../../assets/shared/spark.svg';
import { SPARK } from '../objects/effects';
import type { Progress } from '../platform/files/download';
import type { Sound } from '../platform/sound/Sound';
import { atMost } from '../platform/time/atMost';
import { loadMap } from './loadMap';
import { PreloadingScene } from './PreloadingScene';

const PATIENCE_MILLISECONDS = 3000;

/** Preloads the shared sprite, the first sounds and the maps. Heavy data loads with the game that needs it. */
export class BootScene extends PreloadingScene {
  constructor(
    private readonly mixer: Sound,
    private readonly maps: readonly string[],
    private readonly progress: Progress,
  ) {
    super('boot');
  }

  preload(): void {
    this.load.on(Phaser.Loader.Events.PROGRESS, this.progress);
    this.loadImage(SPARK, spark);
    // A map that is missing is fetched again with its game.
    for (const address of this.maps) this.waitFor(atMost(PATIENCE_MILLISECONDS, loadMap(this.game, address)));
    this.mixer.preload('click', 'pick');
  }
}
