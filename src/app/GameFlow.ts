import type { Manifest } from '../games/Manifest';
import { parseRoute, type GameRequest, type Route } from '../logic/catalogue/route';
import { Problem, problem } from '../logic/core/Problem';
import { unlessAborted } from '../logic/helpers/signals';
import { arrive } from './arrive';
import { leaveMenuSounds } from './connect';
import { fetchAhead, quietly } from './fetchAhead';
import { firstRoute } from './firstRoute';
import type { GameOpener } from './GameOpener';
import { isFinishedChallenge } from './isFinishedChallenge';
import { useLanguage } from './language';
import { GaveUp, withLoadingBar } from './loading';
import type { Arrival } from './origins/Origin';
import type { HomeServices } from './Services';
import { showDay } from './showDay';

/**
 * From a route to its screen, top to bottom, and on through `GameOpener` to a game. A new route aborts the last
 * one's signal: every wait then throws, whatever was shown with that signal goes away, and the dialogs close.
 */
export class GameFlow {
  private route = new AbortController();
  /** The signal of the route that an error has led to, until its menu is up. */
  private recovery: AbortSignal | undefined;
  private opener: GameOpener | undefined;

  constructor(
    private readonly services: HomeServices,
    /** Downloads Phaser and all that only a game needs. The home screen does not wait for it. */
    private readonly startEngine: () => Promise<GameOpener>,
  ) {}

  /** The first screen waits for `portalSaves` too. */
  async start(portalSaves?: Promise<unknown>): Promise<void> {
    const { services } = this;
    const { preferences, records, router, host } = services;
    await Promise.all([preferences.load().then(() => records.finishPendingWork()), portalSaves]);
    const first = await firstRoute(services);
    router.onChange.add((hash) => void this.follow(hash));
    // A portal's link comes with its SDK, which nothing waits for.
    host.onChange.add(({ route }) => route && router.open(route));
    if (host.state.route) router.open(host.state.route);
    else void this.follow(first, 'load');
  }

  /** Says what went wrong, on the menu. */
  async recover(error: unknown): Promise<void> {
    const { router, screens, locale } = this.services;
    if (!(error instanceof Problem)) console.error(error);
    if (this.recovery === this.route.signal) return;
    this.opener?.abandonFrame();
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
    const { screens, router, notices, locale, cannotFetch } = this.services;
    await screens.showMenu(
      (game, request) => router.go({ game, ...request }),
      signal,
      () => void showDay(this.services, signal),
    );
    signal.throwIfAborted();
    arrive(this.services, { screen: 'menu' });
    if (cannotFetch) notices.warn(locale.text.cannotLoadHere);
    else void quietly(async () => (await this.engine()).warmUp(signal));
  }

  /** A day's results, over the menu. */
  private async showDay(date: string, signal: AbortSignal): Promise<void> {
    this.services.router.rewrite({});
    await this.showMenu(signal);
    await showDay(this.services, signal, date);
  }

  private async openGame(
    game: Manifest,
    request: GameRequest,
    arrival: Arrival,
    signal: AbortSignal,
  ): Promise<void> {
    const { services } = this;
    services.current.showLoading(game);
    leaveMenuSounds(services, signal);
    void fetchAhead(services, game);
    const opener = await withLoadingBar(services, signal, 'toMenu', () => this.engine());
    await opener.open(game, request, arrival, signal);
  }

  private async engine(): Promise<GameOpener> {
    return (this.opener = await this.startEngine());
  }
}
