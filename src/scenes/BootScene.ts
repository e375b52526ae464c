import Phaser from 'phaser';
import spark from '../../assets/shared/spark.svg';
import { SPARK } from '../objects/effects';
import { download, type Progress } from '../platform/files/download';
import { FIRST_CUES, type Cue } from '../platform/sound/cues';
import type { Sound } from '../platform/sound/Sound';
import { loadMap } from './loadMap';
import { PreloadingScene } from './PreloadingScene';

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
    for (const [cue, address] of Object.entries(FIRST_CUES) as [Cue, string][])
      this.waitFor(download(address, async (file) => this.mixer.provide(cue, await file.arrayBuffer())));
    for (const address of this.maps) this.waitFor(loadMap(this.game, address));
  }
}
