import { DAILY } from '../../logic/daily/day';
import { modeName } from '../../ui/core/GameInfo';
import type { HudButton, HudFrame, HudModel } from '../../ui/hud/HudModel';
import type { Services } from '../Services';
import { openPause } from './playDialogs';
import type { PlayView } from './PlayView';

/** The scene's HUD, with what is the same in every game: the first-time prompt, and the buttons after the end. */
export class PlayHud {
  private buttons: HudButton[] = [];

  constructor(
    private readonly services: Services,
    private readonly play: PlayView,
  ) {}

  private get frame(): HudFrame {
    const { play } = this;
    const { locale, router, input, dialogs } = this.services;
    const { level } = play.origin;
    const isDaily = play.mode === DAILY;
    return {
      game: play.game,
      subtitle:
        play.origin.subtitle?.(locale.text) ??
        (isDaily ? locale.text.daily.title : modeName(play.about, play.mode)),
      level:
        level || isDaily
          ? {
              marks: play.scene.marks?.() ?? [],
              stars: play.session.stars ?? 0,
              toMap: level && (() => level.toMap()),
            }
          : undefined,
      marker: play.origin.race?.marker(play.session),
      paused: play.covered ? 'covered' : play.paused ? 'shown' : 'no',
      ending: dialogs.isOpen('results') ? (play.celebrates ? 'won' : 'lost') : undefined,
      back: play.back,
      quit: () => router.go({}),
      pause: () => openPause(this.services, play),
      steer: (direction) => input.act({ type: 'direction', direction, repeat: false }),
    };
  }

  /** The host's line. It stays for the whole of the tutorial, and in a later level until the first move. */
  private get lesson(): string | undefined {
    const { level, session, isNewcomer, isTrial } = this.play;
    if (isTrial) return undefined;
    const { words } = this.services.locale;
    if (this.play.mode === DAILY) return session.save.moved ? undefined : words.daily;
    if (!level) return isNewcomer ? words.prompt : undefined;
    return level.isTutorial || !session.save.moved ? words.journey?.lessons[level.number] : undefined;
  }

  show(): void {
    const { play } = this;
    if (play.signal.aborted) return;
    const model = this.complete(play.scene.hudModel());
    // The HUD is in reach while the board opens, and in a pause that has no dialog, such as the host's.
    this.buttons = model.buttons.map((button) => ({ ...button, run: () => play.takesInput && button.run() }));
    this.services.hud.show(this.frame, { ...model, buttons: this.buttons });
  }

  /** Presses the `first` button, the `main` one, or the one with this letter. Returns whether there was one. */
  press(name: string): boolean {
    const found = this.buttons.find(({ main, letter }) => ['first', main && 'main', letter].includes(name));
    if (found && !found.disabled) found.run();
    return found !== undefined;
  }

  private complete(model: HudModel): HudModel {
    const { play } = this;
    const { text } = this.services.locale;
    if (!play.session.rules.outcome)
      return { ...model, prompt: play.waitingPrompt ?? model.prompt ?? this.lesson };
    // During the finale nothing moves under the player's thumb. Afterwards the HUD leads on.
    if (!play.results)
      return { ...model, buttons: model.buttons.map((button) => ({ ...button, disabled: true })) };
    const again: HudButton = {
      label: play.about.playAgain ?? text.playAgain,
      icon: 'restart',
      run: () => play.playAgain(),
    };
    const [next = again] = play.results.nextSteps(text);
    const buttons: HudButton[] = [
      { label: text.results.title, icon: 'trophy', run: () => play.onResultsWanted.tell() },
      { ...next, note: undefined, main: true },
    ];
    return { ...model, pad: undefined, buttons };
  }
}
