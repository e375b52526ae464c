import { nextTask } from '../platform/nextTask';
import type { GameScene } from '../scenes/GameScene';
import type { HudFrame } from '../ui/Hud';
import type { HudModel } from '../ui/HudModel';
import type { Services } from './Services';

/** The HUD and the board of one play, kept in line with the window, the language and the look. */
export class Display {
  private subscriptions: (() => void)[] = [];
  /** The conditions that the board was drawn for, so that only a real change redraws it. */
  private drawnFor = '';
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly scene: GameScene,
    private readonly frame: HudFrame,
    private readonly model: () => HudModel,
  ) {}

  /** In steps, which as one task would hold a slow phone up. Resolves to false if it is closed meanwhile. */
  async open(isNewDeal: boolean): Promise<boolean> {
    const { hud, locale, preferences, stage } = this.services;
    const { scene } = this;
    // A frame between two steps must not show the board before its deal is set up.
    scene.sys.setVisible(false);
    const steps = [
      () => this.showHud(),
      () => (this.drawnFor = this.conditions()),
      () => scene.rebuild(),
      () => isNewDeal && scene.showDeal?.(),
      () => {
        scene.sys.setVisible(true);
        stage.drawNow();
      },
    ];
    for (const step of steps) {
      await nextTask();
      if (this.closed) return false;
      step();
    }
    this.subscriptions = [
      hud.onResize.add(() => this.fitBoard()),
      locale.onChange.add(() => this.showAll()),
      preferences.onChange.add((changed) => ('looks' in changed ? this.showAll() : this.showHud())),
    ];
    this.fitBoard();
    return true;
  }

  close(): void {
    this.closed = true;
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.services.hud.hide();
  }

  showHud(): void {
    if (!this.closed) this.services.hud.show(this.frame, this.model());
  }

  private showAll(): void {
    this.showHud();
    this.fitBoard();
  }

  private fitBoard(): void {
    const conditions = this.conditions();
    if (conditions === this.drawnFor) return;
    this.drawnFor = conditions;
    this.scene.rebuild();
    // Resizing has wiped the canvas, and this frame must not show it empty.
    this.services.stage.drawNow();
  }

  private conditions(): string {
    const { hud, locale, preferences } = this.services;
    const screen = [innerWidth, innerHeight, devicePixelRatio];
    return JSON.stringify([hud.area('board'), screen, locale.language, preferences.now.looks]);
  }
}
