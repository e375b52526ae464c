import type { VNode } from 'preact';
import type { Deal } from '../../logic/core/Deal';
import { onAbort, unlessAborted, within } from '../../logic/helpers/signals';
import { readJourney } from '../../platform/storage/readJourney';
import { addElement } from '../core/addElement';
import type { GameInfo } from '../core/GameInfo';
import { mount } from '../core/mount';
import type { Ui } from '../core/Ui';
import type * as DailyScreens from '../daily/showDay';
import { ask, type Question } from '../dialogs/Ask';
import { DialogStack } from '../dialogs/Dialog';
import { Pause, type PauseModel } from '../dialogs/Pause';
import { Results, type ResultsModel } from '../dialogs/Results';
import { focusPolitely, mayTakeFocus } from '../focus/focusPolitely';
import type { MapModel } from '../journey/MapModel';
import type { PlayChallenge } from '../menu/DailyBar';
import { Menu, type Launch } from '../menu/Menu';
import { readMenu } from '../menu/readMenu';
import type { RaceScreens } from '../race/RaceScreens';
import type { ReviewViews } from '../review/views';
import { SetUpScreen, type SetUp, type SetUpModel } from './SetUpScreen';
import { showWorld } from './showWorld';

/** All that the flow shows, besides the HUD and the loading bar. Its tests put a fake in this one's place. */
export class Screens {
  private readonly page: HTMLElement;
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

  showWorld(game: GameInfo, signal: AbortSignal, mode?: string): void {
    showWorld(game, this.ui.preferences, signal, mode);
  }

  async showDay(date: string | undefined, play: PlayChallenge, signal: AbortSignal): Promise<void> {
    await (await this.loadDaily?.())?.showDay(this.ui, date, play, signal);
  }

  /** Resolves once it is up. Its code comes when it is first wanted. */
  async showMap(model: MapModel, signal: AbortSignal): Promise<void> {
    const [{ JourneyMap }, first, kept] = await Promise.all([
      import(/* webpackChunkName: "map" */ '../journey/JourneyMap'),
      readJourney(this.ui, model.game),
      this.ui.records.keptReplays(model.game),
    ]);
    signal.throwIfAborted();
    this.showPage(<JourneyMap {...model} first={first} kept={kept} />, signal);
    focusPolitely(this.page.querySelector<HTMLElement>('.main'));
  }

  /** Resolves to what the player has chosen. */
  showSetUp(Content: SetUp, model: SetUpModel, outer: AbortSignal): Promise<Deal['parameters']> {
    return within(
      outer,
      (signal) =>
        new Promise((start) => {
          this.showPage(<SetUpScreen {...model} Content={Content} start={start} />, signal);
          focusPolitely(this.page.querySelector<HTMLElement>('.content :is(.first, .main)'));
        }),
    );
  }

  showPause(model: PauseModel): void {
    void this.ui.dialogs.open('pause', <Pause {...model} />);
  }

  showResults(model: ResultsModel): void {
    const { View = Results } = model;
    void this.ui.dialogs.open('results', <View {...model} />);
  }

  async loadRace(): Promise<RaceScreens> {
    const loaded = await import(/* webpackChunkName: "race" */ '../race/RaceScreens');
    return new loaded.RaceScreens(this.ui);
  }

  async loadReview(): Promise<ReviewViews> {
    return (await import(/* webpackChunkName: "review" */ '../review/views')).views;
  }

  ask(question: Question): Promise<boolean> {
    return ask(this.ui, question);
  }

  private showPage(content: VNode, signal: AbortSignal): void {
    mount(this.ui, this.page, content);
    onAbort(signal, () => mount(this.ui, this.page, null));
  }
}
