import type { Session } from '../../logic/core/Session';
import type { GameScene } from '../../scenes/GameScene';
import type { About } from '../../text/GameText';
import { aboutOf, isOn, lookOf } from '../../ui/core/GameInfo';
import { withLoadingBar, type LoadedGame } from '../loading';
import type { Services } from '../Services';

/** What a game in play and a replay share: a scene on the stage, in the player's look and language. */
export abstract class SceneOwner {
  abstract scene: GameScene;
  abstract readonly session: Session;
  abstract readonly signal: AbortSignal;

  constructor(
    protected readonly services: Services,
    readonly game: LoadedGame,
  ) {}

  get mode(): string {
    return this.session.save.deal.mode;
  }

  get about(): About {
    return aboutOf(this.game, this.services, this.mode);
  }

  get look(): string {
    return lookOf(this.game, this.services.preferences.now, this.mode).id;
  }

  isOn(name: string): boolean {
    return isOn(this.game, name, this.services.preferences.now);
  }

  refresh(): void {
    this.showHud();
    this.services.stage.wake();
  }

  protected abstract showHud(): void;
  protected abstract createScene(): GameScene;

  /** Resolves once the board is drawn. It stays until the signal aborts. */
  protected async startScene(): Promise<void> {
    const { services, signal } = this;
    const { locale, preferences, menuScene, hud, loading, stage } = services;
    // Before the scene listens, since it measures the room that the HUD leaves.
    locale.onChange.add(() => this.showHud(), signal);
    preferences.onChange.add(() => this.showHud(), signal);
    await withLoadingBar(services, signal, 'toMenu', async () => {
      this.showHud();
      try {
        await menuScene.startGame(this.scene, signal);
      } catch (error) {
        if (signal.aborted) throw error;
        // Another try needs another scene.
        this.scene = this.createScene();
        hud.hide();
        throw error;
      }
    });
    loading.hide();
    stage.onRestored.add(() => this.scene.redraw(), signal);
  }
}
