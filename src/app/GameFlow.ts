import type { Manifest } from '../games/Manifest';
import { Problem, problem } from '../logic/core/Problem';
import { parseRoute, type GameRequest, type Route } from '../logic/catalogue/route';
import { hasBegun } from '../logic/core/Save';
import type { Session } from '../logic/core/Session';
import { unlessAborted, within } from '../logic/helpers/signals';
import { JOURNEY } from '../logic/journey/levels';
import { freshId } from '../platform/page/freshId';
import { connectWorldSounds, leaveMenuSounds } from './connect';
import { firstRoute } from './firstRoute';
import { useLanguage } from './language';
import { withLoadingBar, GaveUp, loadGame, type LoadedGame } from './loading';
import type { Arrival, Origin } from './origins/Origin';
import { isFinishedChallenge, modeOfRoute, originOfRoute, originOfSave } from './origins/originOf';
import { showEnding, showReplays } from './play/ending';
import { Play } from './play/Play';
import { fileResult, type Filed } from './play/results';
import { originOfRace } from './races';
import { keptReplay, watch } from './replays';
import type { Services } from './Services';
import { deal, resume } from './sessions';
import { showDay } from './showDay';
import type { ShowScreen, Snapshot } from './Snapshot';

/**
 * From a route to its results, top to bottom. A new route aborts the last one's signal: every wait below then throws,
 * whatever was shown with that signal goes away, and the dialogs close.
 */
export class GameFlow {
  /** Each step replaces it. */
  snapshot: () => Snapshot = () => ({ screen: 'loading' });
  private route = new AbortController();
  /** The signal of the route that an error has led to, until its menu is up. */
  private recovery: AbortSignal | undefined;
  private readonly show: ShowScreen = (screen) => (this.snapshot = () => screen.snapshot());

  constructor(private readonly services: Services) {}

  async start(): Promise<void> {
    const { services } = this;
    const { preferences, records, router } = services;
    const stored = preferences.load().then(() => records.finishPendingWork());
    const { signal: always } = new AbortController();
    const booted = withLoadingBar(services, always, 'carryOn', (progress) =>
      within(always, (signal) => services.boot(progress, signal)),
    ).catch((error: unknown) => {
      if (!(error instanceof GaveUp)) throw error;
    });
    await Promise.all([stored, booted]);
    const first = await firstRoute(services);
    router.onChange.add((hash) => void this.follow(hash));
    void this.follow(first, 'load');
  }

  /** Says what went wrong, on the menu. */
  async recover(error: unknown): Promise<void> {
    const { stage, router, screens, locale } = this.services;
    if (!(error instanceof Problem)) console.error(error);
    if (this.recovery === this.route.signal) return;
    stage.abandonFrame();
    // With the error as its reason, so that the last save stays: the state in memory may be the cause.
    this.route.abort(error);
    router.rewrite({});
    const arriving = this.follow(router.hash);
    const signal = (this.recovery = this.route.signal);
    await arriving;
    if (signal.aborted) return;
    this.recovery = undefined;
    await screens.ask((text) => ({
      title: error instanceof Problem ? text.cannotOpen : text.crashed,
      message: error instanceof Problem ? locale.explain(error) : text.crashedAdvice(String(error)),
      yes: text.toMenu,
    }));
  }

  private async follow(hash: string, arrival: Arrival = 'route'): Promise<void> {
    const { dialogs, notices, router, presses } = this.services;
    this.route.abort();
    const { signal } = (this.route = new AbortController());
    this.snapshot = () => ({ screen: 'loading' });
    dialogs.closeAll();
    notices.clear();
    presses.newScreen();
    try {
      const { game, ...request } = await this.readRoute(hash, signal);
      const { daily } = request;
      if (!game) await this.showMenu(signal);
      else if (daily && (await unlessAborted(isFinishedChallenge(this.services, game, daily), signal)))
        await this.showDay(daily, signal);
      else await this.playGame(game, request, arrival, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof GaveUp) router.go({});
      else await this.recover(error);
    }
  }

  private async readRoute(hash: string, signal: AbortSignal): Promise<Route<Manifest>> {
    const { services } = this;
    const route = parseRoute(hash, services.games);
    if (services.singleGame && route.daily !== undefined)
      throw problem('unknownParameter', { parameter: 'daily' });
    services.router.language = route.language;
    await unlessAborted(useLanguage(services), signal);
    return route;
  }

  private async showMenu(signal: AbortSignal): Promise<void> {
    const { screens, router } = this.services;
    await screens.showMenu(
      (game, request) => router.go({ game, ...request }),
      signal,
      () => void showDay(this.services, signal),
    );
    signal.throwIfAborted();
    this.arrive({ screen: 'menu' });
  }

  /** A day's results, over the menu. */
  private async showDay(date: string, signal: AbortSignal): Promise<void> {
    this.services.router.rewrite({});
    await this.showMenu(signal);
    await showDay(this.services, signal, date);
  }

  /** One play after another, until the route changes. */
  private async playGame(
    manifest: Manifest,
    request: GameRequest,
    arrival: Arrival,
    signal: AbortSignal,
  ): Promise<void> {
    const { services } = this;
    const loading = (): Snapshot => ({ screen: 'loading', game: manifest.id });
    this.snapshot = loading;
    leaveMenuSounds(services, signal);
    const game = await loadGame(services, manifest, signal);
    const race =
      request.race === undefined ? undefined : await originOfRace(services, game, request.race, signal);
    const replay =
      request.watch === undefined ? undefined : await keptReplay(services, game, request.watch, signal);
    const mode =
      race?.setUp?.mode ??
      replay?.deal.mode ??
      (await unlessAborted(modeOfRoute(services, game, request), signal));
    services.screens.showWorld(game, signal, mode);
    connectWorldSounds(services, game, signal, mode);
    if (replay) {
      await watch(services, game, { replay, autoplay: true }, this.show, signal);
      services.router.go(mode === JOURNEY ? { game, mode } : {});
      return;
    }
    if (request.mode === JOURNEY && !request.parameters.level && request.daily === undefined)
      return this.showMap(game, signal);
    let origin = race ?? originOfRoute(services, game, request, arrival);
    for (;;) {
      const session = await this.resumeOrDeal(game, origin, signal);
      const reason = origin.race ? origin : originOfSave(services, game, session.save);
      origin = await within(signal, (ofPlay) => this.playOne(game, reason, session, ofPlay));
      this.snapshot = loading;
      services.router.rewrite({ game, ...origin.request });
      // The player has agreed to lose whatever is there.
      void services.records.discardSave(origin.saveSlot);
      if (session.rules.outcome)
        await withLoadingBar(services, signal, 'toMenu', () => services.hostLink.host.takeBreak?.());
    }
  }

  private async showMap(game: LoadedGame, signal: AbortSignal): Promise<void> {
    const { services } = this;
    const go = (request?: Partial<GameRequest>): void =>
      services.router.go(request ? { game, ...request } : {});
    await withLoadingBar(services, signal, 'toMenu', () =>
      services.screens.showMap({ game, scenery: game.scenery, knob: game.mapKnob, go }, signal),
    );
    this.arrive({ screen: 'setup', game: game.id, mode: JOURNEY });
  }

  private async resumeOrDeal(game: LoadedGame, origin: Origin, signal: AbortSignal): Promise<Session> {
    const { services } = this;
    const saved = await unlessAborted(services.records.loadSave(origin.saveSlot), signal);
    const resumed =
      saved && origin.resumes(saved) && (await resume(services, game, origin.saveSlot, saved, signal));
    if (resumed) return resumed;
    const kept = origin.setUp && (await this.keepOrDiscard(game, origin, signal));
    if (kept) return kept;
    // Dealing comes first, so that a bad link is refused before it can cost a saved game.
    const dealt = await deal(
      services,
      game,
      origin,
      signal,
      origin.setUp && (await this.setUp(game, origin.setUp, signal)),
    );
    // After a set-up too, during which another tab may have begun a game.
    return (await this.keepOrDiscard(game, origin, signal)) ?? dealt;
  }

  /** Empties the slot, unless the player would rather go on with the game in it: then it resolves to that. */
  private async keepOrDiscard(
    game: LoadedGame,
    origin: Origin,
    signal: AbortSignal,
  ): Promise<Session | undefined> {
    const { services } = this;
    const { records, router } = services;
    const saved = await unlessAborted(records.loadSave(origin.saveSlot), signal);
    if (!saved) return undefined;
    if (hasBegun(saved) && !origin.mayReplace?.(saved)) {
      this.arrive({ screen: 'paused', game: game.id });
      if (!(await this.mayDiscard(signal))) {
        router.rewrite({ game });
        return resume(services, game, origin.saveSlot, saved, signal);
      }
    }
    void records.discardSave(origin.saveSlot);
    return undefined;
  }

  /** Resolves to the parameters that the player has chosen. */
  private async setUp(
    game: LoadedGame,
    { screen, mode, again }: NonNullable<Origin['setUp']>,
    signal: AbortSignal,
  ): Promise<GameRequest['parameters']> {
    const { screens, router, records, notices, presses } = this.services;
    const content =
      'load' in screen ? await withLoadingBar(this.services, signal, 'toMenu', () => screen.load()) : screen;
    const remembered = await unlessAborted(records.choices(game), signal);
    this.arrive({ screen: 'setup', game: game.id, mode });
    const chosen = await screens.showSetUp(
      content,
      { game, mode, again, remembered, seed: freshId(), quit: () => router.go({}) },
      signal,
    );
    this.snapshot = () => ({ screen: 'loading', game: game.id });
    notices.clear();
    presses.newScreen();
    return chosen;
  }

  /** One game, from its board opening until the player asks for another. */
  private async playOne(
    game: LoadedGame,
    origin: Origin,
    session: Session,
    signal: AbortSignal,
  ): Promise<Origin> {
    const { services } = this;
    const play = new Play(services, game, origin, session, signal);
    // Filed in the very moment of the end, so that no change of route can come between.
    const filing = new Promise<Filed>((resolve) =>
      play.onEnd.add(() => resolve(fileResult(services, play)), signal),
    );
    this.show(play);
    await play.open();
    return Promise.race([
      showEnding(services, play, filing),
      showReplays(services, play, this.show),
      this.nextGame(play),
    ]);
  }

  /** The player can ask for one at any time. While one request is dealt with, a second is not heard. */
  private async nextGame(play: Play): Promise<Origin> {
    const { lifetime: signal } = play;
    for (;;) {
      const next = await play.onRestart.next(signal);
      const saved = await play.waitFor(this.services.records.loadSave(next.saveSlot));
      // Passing over the board in view, with no move made on it, needs no question.
      const isLoss =
        saved &&
        !next.mayReplace?.(saved) &&
        (saved.id === play.session.save.id ? saved.moved : hasBegun(saved));
      if (!isLoss || (await this.mayDiscard(signal))) return next;
    }
  }

  private mayDiscard(signal: AbortSignal): Promise<boolean> {
    return unlessAborted(
      this.services.screens.ask(({ discard }) => ({ ...discard, risky: true })),
      signal,
    );
  }

  /** A screen that waits for the player is up. */
  private arrive(snapshot: Snapshot): void {
    this.snapshot = () => ({ ...snapshot });
    this.services.loading.hide();
    this.services.presses.newScreen();
    this.services.hostLink.ready();
  }
}
