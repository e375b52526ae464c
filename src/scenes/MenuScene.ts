import Phaser from 'phaser';
import { onAbort, unlessAborted } from '../logic/helpers/signals';
import { nextTask } from '../platform/time/nextTask';
import type { GameScene, SceneServices } from './GameScene';

/**
 * Starts a scene for each play, and sleeps until that one is over.
 * It draws nothing: the menu's cards are real buttons, in `ui/menu`.
 */
export class MenuScene extends Phaser.Scene {
  constructor(private readonly services: Pick<SceneServices, 'stage' | 'hud'>) {
    super('menu');
  }

  /** Resolves once the board is on the screen. It goes in steps, which as one task would hold a slow phone up. */
  async startGame(game: GameScene, signal: AbortSignal): Promise<void> {
    const { stage, hud } = this.services;
    const breathe = (): Promise<void> => unlessAborted(nextTask(), signal);
    this.sys.sleep();
    onAbort(signal, () => {
      this.sys.wake();
      // One more frame wipes the board away.
      stage.wake();
    });
    await breathe();
    // Measuring makes the browser lay the HUD out.
    hud.area('board');
    await breathe();
    await game.run(this.scene.manager, signal);
    await breathe();
    stage.drawNow();
  }
}
