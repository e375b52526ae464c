import spark from '../../assets/shared/spark.svg?source';
import { SPARK } from '../objects/effects';
import type { Sound } from '../platform/sound/Sound';
import { loadMap } from './loadMap';
import { PreloadingScene } from './PreloadingScene';

/** Preloads the shared sprite, the first sounds and the maps, behind the home screen. Heavy data loads with its game. */
export class BootScene extends PreloadingScene {
  constructor(
    private readonly mixer: Sound,
    private readonly maps: readonly string[],
  ) {
    super('boot');
  }

  preload(): void {
    this.loadSvgText(SPARK, spark);
    // No other game should wait for a map, and its own fetches it again if it is missing.
    for (const address of this.maps) loadMap(this.game, address).catch(() => undefined);
    this.mixer.preload('click', 'pick');
  }
}
