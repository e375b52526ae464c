import Phaser from 'phaser';
import spark from '../../assets/shared/spark.svg';
import { SPARK } from '../objects/effects';
import { download, type Progress } from '../platform/files/download';
import { FIRST_CUES, type Cue } from '../platform/sound/cues';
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
    for (const [cue, address] of Object.entries(FIRST_CUES) as [Cue, string][])
      this.waitBriefly(download(address, async (file) => this.mixer.provide(cue, await file.arrayBuffer())));
    for (const address of this.maps) this.waitBriefly(loadMap(this.game, address));
  }

  /** For a file that is fetched again if it is missing: a sound during play, and a map with its game. */
  private waitBriefly(task: Promise<unknown>): void {
    this.waitFor(atMost(PATIENCE_MILLISECONDS, task));
  }
}
