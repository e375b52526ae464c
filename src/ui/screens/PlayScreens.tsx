import type { Deal } from '../../logic/core/Deal';
import { within } from '../../logic/helpers/signals';
import { readJourney } from '../../platform/storage/readJourney';
import type { GameInfo } from '../core/GameInfo';
import type { Ui } from '../core/Ui';
import { Pause, type PauseModel } from '../dialogs/Pause';
import { Results, type ResultsModel } from '../dialogs/Results';
import { focusPolitely } from '../focus/focusPolitely';
import type { MapModel } from '../journey/MapModel';
import type { RaceScreens } from '../race/RaceScreens';
import type { ReviewViews } from '../review/views';
import type { Screens } from './Screens';
import { SetUpScreen, type SetUp, type SetUpModel } from './SetUpScreen';
import { showWorld } from './showWorld';

/** All that the flow shows inside a game, besides the HUD. Its tests put a fake in this one's place. */
export class PlayScreens {
  constructor(
    private readonly screens: Screens,
    private readonly ui: Ui,
  ) {}

  showWorld(game: GameInfo, signal: AbortSignal, mode?: string): void {
    showWorld(game, this.ui.preferences, signal, mode);
  }

  /** Resolves once it is up. Its code comes when it is first wanted. */
  async showMap(model: MapModel, signal: AbortSignal): Promise<void> {
    const [{ JourneyMap }, first, kept] = await Promise.all([
      import(/* webpackChunkName: "map" */ '../journey/JourneyMap'),
      readJourney(this.ui, model.game),
      this.ui.records.keptReplays(model.game),
    ]);
    signal.throwIfAborted();
    this.screens.showPage(<JourneyMap {...model} first={first} kept={kept} />, signal);
    focusPolitely(this.screens.page.querySelector<HTMLElement>('.main'));
  }

  /** Resolves to what the player has chosen. */
  showSetUp(Content: SetUp, model: SetUpModel, outer: AbortSignal): Promise<Deal['parameters']> {
    return within(
      outer,
      (signal) =>
        new Promise((start) => {
          this.screens.showPage(<SetUpScreen {...model} Content={Content} start={start} />, signal);
          focusPolitely(this.screens.page.querySelector<HTMLElement>('.content :is(.first, .main)'));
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
}
