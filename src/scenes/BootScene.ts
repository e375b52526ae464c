import Phaser from 'phaser';
import spark from '../../assets/shared/spark.svg';
import { SPARK } from '../objects/effects';
import type { Cue } from '../platform/sound/cues';
import type { Sound } from '../platform/sound/Sound';
import { download, type Progress } from './download';
import type { Stage } from './Stage';

/** Addresses, by the key that each is cached under. */
export interface SharedFiles {
  sounds: Partial<Record<Cue, string>>;
  maps: Record<string, string>;
}

/** Preloads the shared sprite, the first sounds and the maps. Heavy data loads with the game that needs it. */
export class BootScene extends Phaser.Scene {
  constructor(
    private readonly stage: Stage,
    private readonly mixer: Sound,
    private readonly files: SharedFiles,
  ) {
    super('boot');
  }

  /** Can be called again after a failure, and then fetches only what is missing. */
  async loadShared(progress: Progress): Promise<void> {
    const { sounds, maps } = this.files;
    this.load.image(SPARK, spark);
    for (const [cue, address] of Object.entries(sounds)) this.load.binary(cue, address);
    for (const [key, address] of Object.entries(maps)) this.load.text(key, address);
    try {
      await download(this, this.stage, progress);
    } finally {
      for (const cue of Object.keys(sounds) as Cue[]) {
        if (this.cache.binary.has(cue)) this.mixer.provide(cue, this.cache.binary.get(cue) as ArrayBuffer);
      }
    }
  }
}
