import type { GameEntry, LoadedGame } from '../games';
import { dailySeed } from '../logic/daily';
import { Problem } from '../logic/Problem';
import { choicesOf, isGiven, matches, orderOf, type Request } from '../logic/route';
import { DamagedSave, hasBegun, newSave, Session, type Save } from '../logic/Session';
import { freshId } from '../platform/freshId';
import { nextTask } from '../platform/nextTask';
import type { Progress } from '../scenes/download';
import type { MenuScene } from '../scenes/MenuScene';
import { ask } from '../ui/dialogs/ask';
import { modeOf } from '../ui/GameInfo';
import { Play } from './Play';
import { Abandoned, withRetry } from './retry';
import type { Services } from './Services';
import type { Snapshot } from './Snapshot';

/** What a game is dealt for: entering, Play again or New game. */
type Occasion = 'open' | 'again' | 'new';

/** From entering a game to leaving it: loads it, and then resumes, sets up or deals one play after another. */
export class Visit {
  /** Set by `open`, before anything uses it. */
  private loaded!: LoadedGame;
  private play: Play | undefined;
  private settingUp: string | undefined;
  private busy = false;
  private asking = false;
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly hub: MenuScene,
    readonly game: GameEntry,
    private readonly onError: (error: unknown) => void,
  ) {}

  snapshot(): Snapshot {
    const game = this.game.id;
    if (this.play?.started) return this.play.snapshot();
    if (this.asking) return { screen: 'paused', game };
    return this.settingUp ? { screen: 'setup', game, mode: this.settingUp } : { screen: 'loading', game };
  }

  open(request: Request): void {
    this.run(async () => {
      const loading = this.behindLoading(() => this.game.load(this.services));
      // A canvas's first frame at full size is slow, and costs nothing while the code downloads.
      void nextTask().then(() => this.services.stage.resize());
      this.loaded = await loading;
      const { scene } = this.loaded;
      this.hub.startGame(scene);
      await this.behindLoading((progress) => scene.prepare?.(progress));

      const save = await this.services.records.save(this.game.id, request.daily);
      // An untouched deal from a link is not what a plain Play asks for.
      const wanted = save && (hasBegun(save) || !save.given || isGiven(this.game, request));
      const fits = save && (request.daily !== undefined || (wanted && matches(save, request)));
      if (fits && (await this.resume(save))) return;
      await (request.daily === undefined ? this.begin(request, 'open') : this.beginDaily(request.daily));
    });
  }

  /** The same kind of game again, keeping the choices made for the last one. */
  playAgain({ deal }: Save): void {
    this.restart({ mode: deal.mode, parameters: choicesOf(this.game, deal.parameters) }, 'again');
  }

  newGame(mode: string): void {
    this.restart({ mode, parameters: {} }, 'new');
  }

  hasSetUp(mode: string): boolean {
    return this.loaded.setUp?.(mode) !== undefined;
  }

  quit(): void {
    this.services.router.go({});
  }

  close(): void {
    this.play?.keep(true);
    this.abort();
  }

  /** Closes without saving. */
  abort(): void {
    this.closed = true;
    this.clear();
    this.hub.stopGame();
  }

  private restart(request: Request, occasion: Occasion): void {
    // The second half of a double click.
    if (this.busy) return;
    this.run(async () => {
      this.play?.keep(false);
      if (!(await this.mayDiscardSave())) return;
      this.services.router.rewrite({ game: this.game, mode: request.mode });
      const isBreak = this.play?.session.rules.outcome !== undefined;
      this.clear();
      if (isBreak) await this.behindLoading(() => this.services.link.host.takeBreak?.());
      await this.begin(request, occasion);
    });
  }

  private async begin(request: Request, occasion: Occasion): Promise<void> {
    const { opensDealt } = this.services;
    const again = occasion === 'again';
    const mode = request.mode ?? modeOf(this.game, this.services.preferences.now);
    const given = isGiven(this.game, request);
    // An unranked mode's set-up is the point of it, and New game is how a player asks for any other.
    const skipped = opensDealt && occasion !== 'new' && orderOf(this.game, mode) !== undefined;
    const setUp =
      given || skipped || Object.keys(request.parameters).length > 0 ? undefined : this.loaded.setUp?.(mode);
    // Dealing comes first, so that a bad link is refused before it can cost a saved game.
    const dealt = setUp ? undefined : await this.deal({ ...request, mode }, given, again || opensDealt);
    if (!(await this.mayDiscardSave())) {
      this.services.router.rewrite({ game: this.game });
      const save = await this.services.records.save(this.game.id);
      if (!save || !(await this.resume(save))) this.quit();
    } else if (dealt) await this.start(new Session(this.loaded.scene, dealt));
    else if (setUp) {
      const start = (parameters: Request['parameters']): void => {
        this.clear();
        this.run(async () =>
          this.start(new Session(this.loaded.scene, await this.deal({ mode, parameters }, false))),
        );
      };
      this.settingUp = mode;
      this.services.loading.hide();
      this.services.link.ready();
      this.services.setUpScreen.show(setUp, {
        game: this.game,
        mode,
        again,
        start,
        seed: freshId(),
        quit: () => this.quit(),
      });
    }
  }

  private async beginDaily(date: string): Promise<void> {
    if (date !== this.services.calendar.today()) throw new Problem('dailyOver', { date });
    const save = await this.deal({ mode: this.game.dailyMode, seed: dailySeed(date), parameters: {} }, true);
    // Only the first attempt counts. A later one is an ordinary game on a given seed.
    const attempted = (await this.services.records.dailyLog())[date]?.[this.game.id];
    if (attempted) {
      this.services.router.rewrite({ game: this.game, ...save.deal });
      await this.begin(save.deal, 'open');
    } else await this.start(new Session(this.loaded.scene, { ...save, daily: date }));
  }

  private deal(
    { mode, seed, parameters }: Request & { mode: string },
    given: boolean,
    atOnce = false,
  ): Promise<Save> {
    const { scene } = this.loaded;
    return this.behindLoading(async () => {
      const chosen = given ? undefined : await scene.chooseParameters?.(parameters);
      const deal = { mode, seed: seed ?? freshId(), parameters: chosen ?? parameters };
      return newSave(deal, await scene.deal(deal, given || atOnce), { given });
    });
  }

  /** Resolves to false for a save that turns out to be damaged, which is then set aside. */
  private async resume(save: Save): Promise<boolean> {
    try {
      await this.start(new Session(this.loaded.scene, save));
      return true;
    } catch (error) {
      if (!(error instanceof DamagedSave)) throw error;
      await this.services.records.setSaveAside(this.game.id, save.daily);
      return false;
    }
  }

  private async start(session: Session): Promise<void> {
    const { scene } = this.loaded;
    await this.behindLoading((progress) => scene.prepareFor?.(session.rules.state, progress));
    this.clear();
    this.play = new Play(this.services, this, scene, session);
    await this.play.start();
  }

  /** Asks first if the player has put anything into the saved game. */
  private async mayDiscardSave(): Promise<boolean> {
    const { records, loading } = this.services;
    const save = await records.save(this.game.id);
    if (save?.moved && !this.closed) {
      loading.hide();
      this.services.link.ready();
      this.asking = true;
      const agreed = await ask(this.services, ({ discard }) => discard);
      this.asking = false;
      if (!agreed && !this.isClosed()) return false;
    }
    if (this.closed) throw new Abandoned();
    if (save) void records.discardSave(this.game.id);
    return true;
  }

  /** A method, because the answer can change during an `await`. */
  private isClosed(): boolean {
    return this.closed;
  }

  private behindLoading<Value>(load: (progress: Progress) => Promise<Value> | Value): Promise<Value> {
    return withRetry(this.services, { giveUp: (text) => text.toMenu, isWanted: () => !this.closed }, load);
  }

  private run(task: () => Promise<void>): void {
    this.busy = true;
    void task()
      .catch((error: unknown) => {
        if (this.closed) return;
        if (error instanceof Abandoned) this.quit();
        else this.onError(error);
      })
      .finally(() => (this.busy = false));
  }

  private clear(): void {
    this.play?.stop();
    this.play = undefined;
    this.settingUp = undefined;
    this.services.setUpScreen.hide();
    this.services.dialogs.closeAll();
  }
}
