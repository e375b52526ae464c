import { accented, iconButton } from './controls';
import { showHelp } from './dialogs/help';
import { el, focusPolitely, refill, type Child } from './dom';
import { gameLead, soundButton, type Heading } from './header';
import type { Ui } from './Ui';

export interface SetUpContext extends Heading {
  ui: Ui;
  /** Reached by Play again, rather than as a new game. */
  again: boolean;
  /** A fresh seed for any chance that the screen needs. */
  seed: string;
  refresh: () => void;
  start: (parameters: Record<string, string>) => void;
}

/** A game's first screen. It keeps its choices in its closure, and returns the function that draws them. */
export type SetUp = (context: SetUpContext) => () => Child[];

/** The frame round a game's set-up. */
export class SetUpScreen {
  private readonly element = el('main.set-up', { hidden: true });
  private draw: (() => void) | undefined;

  constructor(
    root: HTMLElement,
    private readonly ui: Ui,
  ) {
    root.append(this.element);
    ui.locale.onChange.add(() => this.draw?.());
    ui.preferences.onChange.add((changed) => {
      if ('muted' in changed) this.draw?.();
    });
  }

  show(setUp: SetUp, context: Omit<SetUpContext, 'ui' | 'refresh'>): void {
    const { ui, element } = this;
    const content = setUp({ ...context, ui, refresh: () => this.draw?.() });
    this.draw = (): void => {
      const help = iconButton('help', ui.locale.text.howToPlay, () => showHelp(ui, context.game));
      const header = el('div.header', {}, gameLead(ui, context), el('div.tools', {}, soundButton(ui), help));
      refill(element, header, el('div.content', {}, ...content()));
    };
    accented(element, context.game.tone).hidden = false;
    this.draw();
    focusPolitely(element.querySelector('.content :is(.first, .main)'));
  }

  hide(): void {
    this.draw = undefined;
    this.element.hidden = true;
    this.element.replaceChildren();
  }
}
