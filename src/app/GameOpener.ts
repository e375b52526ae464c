import type { GameCode } from '../games/GameCode';
import type { Manifest } from '../games/Manifest';
import type { GameRequest } from '../logic/catalogue/route';
import { unlessAborted } from '../logic/helpers/signals';
import { JOURNEY } from '../logic/journey/levels';
import { arrive } from './arrive';
import { connectWorldSounds } from './connect';
import { withLoadingBar, type LoadedGame } from './loading';
import type { Arrival } from './origins/Origin';
import { modeOfRoute, originOfRoute } from './origins/originOf';
import { playGames } from './playGames';
import { originOfRace } from './races';
import { keptReplay, watch } from './replays';
import type { Services } from './Services';
import { warmUp } from './warmUp';

/** Loads a game, and goes to whatever the route asks of it: a replay, a race, the map, or `playGames`. */
export class GameOpener {
  private isWarm = false;

  constructor(private readonly services: Services) {}

  async open(manifest: Manifest, request: GameRequest, arrival: Arrival, signal: AbortSignal): Promise<void> {
    const { services } = this;
    const game = await this.load(manifest, signal);
    if (request.watch !== undefined) return this.watchKept(game, request.watch, signal);
    if (request.race !== undefined) return this.race(game, request.race, signal);
    this.enterWorld(game, await unlessAborted(modeOfRoute(services, game, request), signal), signal);
    if (request.mode === JOURNEY && !request.parameters.level && request.daily === undefined)
      return this.showMap(game, signal);
    return playGames(services, game, originOfRoute(services, game, request, arrival), signal);
  }

  /** While the player is at home. Once is enough, since the browser keeps the files. */
  async warmUp(signal: AbortSignal): Promise<void> {
    if (this.isWarm) return;
    await warmUp(this.services, signal);
    this.isWarm = !signal.aborted;
  }

  abandonFrame(): void {
    this.services.stage.abandonFrame();
  }

  /** Its code, its words and whatever all of its deals need. */
  private load(game: Manifest, signal: AbortSignal): Promise<LoadedGame> {
    const { services } = this;
    return withLoadingBar(services, signal, 'toMenu', async (progress) => {
      const loadCode = async (): Promise<GameCode> => {
        const code = await game.code();
        signal.throwIfAborted();
        return code.load({ services, game, progress, signal });
      };
      const [code] = await Promise.all([loadCode(), services.locale.useWords(game.words, signal)]);
      return { ...game, ...code };
    });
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
      services.playScreens.showMap({ game, scenery: game.scenery, knob: game.mapKnob, go }, signal),
    );
    arrive(services, { screen: 'setup', game: game.id, mode: JOURNEY });
  }

  /** The game's look and sounds, which can depend on the mode. */
  private enterWorld(game: LoadedGame, mode: string | undefined, signal: AbortSignal): void {
    this.services.playScreens.showWorld(game, signal, mode);
    connectWorldSounds(this.services, game, signal, mode);
  }
}
