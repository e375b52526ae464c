import type { VNode } from 'preact';
import { onAbort, unlessAborted } from '../../logic/helpers/signals';
import { addElement } from '../core/addElement';
import { markPage } from '../core/markPage';
import { mount } from '../core/mount';
import type { Ui } from '../core/Ui';
import type * as DailyScreens from '../daily/showDay';
import { ask, type Question } from '../dialogs/Ask';
import { DialogStack } from '../dialogs/Dialog';
import { mayTakeFocus } from '../focus/focusPolitely';
import type { PlayChallenge } from '../menu/DailyBar';
import { Menu, type Launch } from '../menu/Menu';
import { readMenu } from '../menu/readMenu';

/** The page that screens take turns on, the home screen and questions. Its tests put a fake in this one's place. */
export class Screens {
  readonly page: HTMLElement;
  private lastPlayed: string | undefined;

  /** Screens go in `root`, and dialogs beside it, so that an advert can make the one inert. */
  constructor(
    root: HTMLElement,
    private readonly ui: Ui,
    /** A package of one game has none. */
    private readonly loadDaily: (() => Promise<typeof DailyScreens>) | undefined,
  ) {
    const { dialogs, notices } = ui;
    const dialogHost = addElement(document.body);
    this.page = addElement(root);
    dialogs.onChange.add(() => {
      markPage('dialogs', dialogs.stack.map(({ kind }) => kind).join(' '));
      mount(ui, dialogHost, dialogs.top ? <DialogStack stack={dialogs.stack} /> : null);
      // Whatever lies under a modal dialog is dimmed and unspoken.
      (dialogHost.lastElementChild ?? document.body).append(notices.element);
    });
  }

  /** Resolves once it is up. */
  async showMenu(launch: Launch, signal: AbortSignal, openDay: () => void): Promise<void> {
    const first = await unlessAborted(readMenu(this.ui), signal);
    const remembering: Launch = (game, request) => {
      this.lastPlayed = game.id;
      launch(game, request);
    };
    this.showPage(<Menu first={first} launch={remembering} openDay={openDay} />, signal);
    if (this.lastPlayed && mayTakeFocus())
      this.page.querySelector<HTMLElement>(`[data-game=${this.lastPlayed}] .main`)?.focus();
  }

  async showDay(date: string | undefined, play: PlayChallenge, signal: AbortSignal): Promise<void> {
    await (await this.loadDaily?.())?.showDay(this.ui, date, play, signal);
  }

  ask(question: Question): Promise<boolean> {
    return ask(this.ui, question);
  }

  showPage(content: VNode, signal: AbortSignal): void {
    mount(this.ui, this.page, content);
    onAbort(signal, () => mount(this.ui, this.page, null));
  }
}
