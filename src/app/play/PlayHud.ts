import type { GameScene } from '../../scenes/GameScene';
import type { PlayControls } from '../../scenes/PlayControls';
import type { HudButton, HudFrame, HudModel } from '../../ui/hud/HudModel';
import type { Services } from '../Services';

interface HudSource extends PlayControls {
  readonly scene: GameScene;
  readonly frame: HudFrame;
  readonly takesInput: boolean;
  readonly resultsShown: boolean;
  askForResults(): void;
}

/** The scene's HUD, with what is the same in every game: the first-time prompt, and the buttons after the end. */
export class PlayHud {
  private buttons: HudButton[] = [];

  constructor(
    private readonly services: Services,
    private readonly play: HudSource,
  ) {}

  show(): void {
    const { play } = this;
    if (play.signal.aborted) return;
    const model = this.complete(play.scene.hudModel());
    // The HUD is in reach while the board opens, and in a pause that has no dialog, such as the host's.
    this.buttons = model.buttons.map((button) => ({ ...button, run: () => play.takesInput && button.run() }));
    this.services.hud.show(play.frame, { ...model, buttons: this.buttons });
  }

  /** Presses the first button that fits. Returns whether there was one. */
  press(fits: (button: HudButton) => boolean): boolean {
    const found = this.buttons.find(fits);
    if (found && !found.disabled) found.run();
    return found !== undefined;
  }

  private complete(model: HudModel): HudModel {
    const { play } = this;
    const { text, words } = this.services.locale;
    if (!play.session.rules.outcome)
      return play.isNewcomer ? { ...model, prompt: model.prompt ?? words.prompt } : model;
    // During the finale nothing moves under the player's thumb. Afterwards the HUD leads on.
    if (!play.resultsShown)
      return { ...model, buttons: model.buttons.map((button) => ({ ...button, disabled: true })) };
    const buttons: HudButton[] = [
      { label: text.results.title, icon: 'trophy', run: () => play.askForResults() },
      {
        label: play.about.playAgain ?? text.playAgain,
        icon: 'restart',
        main: true,
        run: () => play.playAgain(),
      },
    ];
    return { ...model, pad: undefined, buttons };
  }
}
