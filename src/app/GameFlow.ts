import type { Manifest } from '../games/Manifest';
import { Problem, problem } from '../logic/core/Problem';
import { parseRoute, type GameRequest, type Route } from '../logic/catalogue/route';
import { unlessAborted, within } from '../logic/helpers/signals';
import { JOURNEY } from '../logic/journey/levels';
import { arrive } from './arrive';
import { connectWorldSounds, leaveMenuSounds } from './connect';
import { firstRoute } from './firstRoute';
import { useLanguage } from './language';
import { withLoadingBar, GaveUp, loadGame, type LoadedGame } from './loading';
import type { Arrival } from './origins/Origin';
import { isFinishedChallenge, modeOfRoute, originOfRoute } from './origins/originOf';
import { playGames } from './playGames';
import { originOfRace } from './races';
import { keptReplay, watch } from './replays';
import type { Services } from './Services';
import { showDay } from './showDay';

/**
 * From a route to its screen, top to bottom, and on through `playGames` to the results. A new route aborts the last
 * one's signal: every wait then throws, whatever was shown with that signal goes away, and the dialogs close.
 */
export class GameFlow {
  private route = new AbortController();
  /** The signal of the route that an error has led to, until its menu is up. */
  private recovery: AbortSignal | undefined;

  constructor(private readonly services: Services) {}

  /** The first screen waits for `portalSaves` too. */
  async start(portalSaves?: Promise<unknown>): Promise<void> {
    const { services } = this;
    const { preferences, records, router, host } = services;
    const stored = preferences.load().then(() => records.finishPendingWork());
    const { signal: always } = new AbortController();
    const booted = withLoadingBar(services, always, 'carryOn', (progress) =>
      within(always, (signal) => services.boot(progress, signal)),
    ).catch((error: unknown) => {
      if (!(error instanceof GaveUp)) throw error;
    });
    await Promise.all([stored, booted, portalSaves]);
    const first = await firstRoute(services);
    router.onChange.add((hash) => void this.follow(hash));
    // A portal's link comes with its SDK, which nothing waits for.
    host.onChange.add(({ route }) => route && router.open(route));
    if (host.state.route) router.open(host.state.route);
    else void this.follow(first, 'load');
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
    const { current, dialogs, notices, router, presses } = this.services;
    this.route.abort();
    const { signal } = (this.route = new AbortController());
    current.showLoading();
    dialogs.closeAll();
    notices.clear();
    presses.newScreen();
    try {
      const { game, ...request } = await this.readRoute(hash, signal);
      const { daily } = request;
      if (!game) await this.showMenu(signal);
      else if (daily && (await unlessAborted(isFinishedChallenge(this.services, game, daily), signal)))
        await this.showDay(daily, signal);
      else await this.openGame(game, request, arrival, signal);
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
    arrive(this.services, { screen: 'menu' });
  }

  /** A day's results, over the menu. */
  private async showDay(date: string, signal: AbortSignal): Promise<void> {
    this.services.router.rewrite({});
    await this.showMenu(signal);
    await showDay(this.services, signal, date);
  }

  /** Loads the game, and goes to whatever the route asks of it. */
  private async openGame(
    manifest: Manifest,
    request: GameRequest,
    arrival: Arrival,
    signal: AbortSignal,
  ): Promise<void> {
    const { services } = this;
    services.current.showLoading(manifest);
    leaveMenuSounds(services, signal);
    const game = await loadGame(services, manifest, signal);
    if (request.watch !== undefined) return this.watchKept(game, request.watch, signal);
    if (request.race !== undefined) return this.race(game, request.race, signal);
    this.enterWorld(game, await unlessAborted(modeOfRoute(services, game, request), signal), signal);
    if (request.mode === JOURNEY && !request.parameters.level && request.daily === undefined)
      return this.showMap(game, signal);
    return playGames(services, game, originOfRoute(services, game, request, arrival), signal);
  }

  private async watchKept(game: LoadedGame, id: string, signal: AbortSignal): Promise<void> {
    const { services } = this;
    const replay = await keptReplay(services, game, id, signal);
    const { mode } = replay.deal;
    this.enterWorld(game, mode, signal);
    await watch(services, game, { replay, autoplay: true }, signal);
    services.router.go(mode === JOURNEY ? { game, mode } : {});
  }

  private async race(game: LoadedGame, code: string, signal: AbortSignal): Promise<void> {
    const origin = await originOfRace(this.services, game, code, signal);
    this.enterWorld(game, origin.setUp?.mode, signal);
    return playGames(this.services, game, origin, signal);
  }

  private async showMap(game: LoadedGame, signal: AbortSignal): Promise<void> {
    const { services } = this;
    const go = (request?: Partial<GameRequest>): void =>
      services.router.go(request ? { game, ...request } : {});
    await withLoadingBar(services, signal, 'toMenu', () =>
      services.screens.showMap({ game, scenery: game.scenery, knob: game.mapKnob, go }, signal),
    );
    arrive(services, { screen: 'setup', game: game.id, mode: JOURNEY });
  }

  /** The game's look and sounds, which can depend on the mode. */
  private enterWorld(game: LoadedGame, mode: string | undefined, signal: AbortSignal): void {
    this.services.screens.showWorld(game, signal, mode);
    connectWorldSounds(this.services, game, signal, mode);
  }
}
