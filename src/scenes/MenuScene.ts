import Phaser from 'phaser';
import type { Menu } from '../ui/Menu';
import { GAME_SCENE } from './GameScene';

/** The hub: it shows the five cards, or starts a game's scene in their place. */
export class MenuScene extends Phaser.Scene {
  constructor(private readonly menu: Menu) {
    super('menu');
  }

  showCards(): Promise<void> {
    return this.menu.show();
  }

  hideCards(): void {
    this.menu.hide();
  }

  /** Each visit brings a new scene object, since Phaser would keep an old one's fields. */
  startGame(scene: Phaser.Scene): void {
    // The manager acts at once, whereas `this.scene` would queue until the sleeping loop's next frame.
    this.scene.manager.add(GAME_SCENE, scene, true);
  }

  stopGame(): void {
    const { manager } = this.scene;
    if (manager.keys[GAME_SCENE]) manager.stop(GAME_SCENE).remove(GAME_SCENE);
  }
}
