import { Problem } from '../logic/Problem';
import { parseRoute } from '../logic/route';
import { FIRST_CUES } from '../platform/sound/cues';
import { BootScene } from '../scenes/BootScene';
import type { MenuScene } from '../scenes/MenuScene';
import { explain } from '../text/explain';
import { ask } from '../ui/dialogs/ask';
import { useLanguage } from './language';
import { Abandoned, withRetry } from './retry';
import type { Services } from './Services';
import type { Snapshot } from './Snapshot';
import { Visit } from './Visit';

/** Boots, and then follows the route between the menu and the games. */
export class App {
  private place: Visit | 'menu' | 'loading' = 'loading';
  /** Counts navigations, so that a slow one can tell that it has been overtaken. */
  private journey = 0;
  private recovering = false;

  constructor(
    private readonly services: Services,
    private readonly hub: MenuScene,
  ) {}

  snapshot(): Snapshot {
    return this.place instanceof Visit ? this.place.snapshot() : { screen: this.place };
  }

  async start(): Promise<void> {
    const { stage, sound, games, preferences, records, router } = this.services;
    const maps = Object.fromEntries(games.flatMap((game) => Object.entries(game.maps ?? {})));
    const boot = new BootScene(stage, sound, { sounds: FIRST_CUES, maps });
    const stored = preferences.load().then(() => records.fileInterruptedEndings());
    await stage.ready;
    stage.game.scene.add('boot', boot, true);
    stage.game.scene.add('menu', this.hub, true);
    const attempt = { giveUp: ({ carryOn }: { carryOn: string }) => carryOn, isWanted: () => true };
    const loaded = withRetry(this.services, attempt, (progress) => boot.loadShared(progress)).catch(
      (error: unknown) => {
        if (!(error instanceof Abandoned)) throw error;
      },
    );
    await Promise.all([stored, loaded]);
    router.onChange.add((hash) => void this.follow(hash));
    await this.follow(this.firstRoute());
  }

  /** Says what went wrong, on the menu. The last save stays as it is: the state in memory may be the cause. */
  async recover(error: unknown): Promise<void> {
    if (!(error instanceof Problem)) console.error(error);
    if (this.recovering) return;
    this.recovering = true;
    this.services.stage.abandonFrame();
    if (this.place instanceof Visit) this.place.abort();
    this.services.router.rewrite({});
    await this.follow(this.services.router.hash);
    this.recovering = false;
    await ask(this.services, (text) => ({
      title: error instanceof Problem ? text.cannotOpen : text.crashed,
      message: error instanceof Problem ? explain(text, error as Problem) : text.crashedAdvice(String(error)),
      yes: text.toMenu,
    }));
  }

  /** A single game opens straight into play, and shows its home screen only after Quit. */
  private firstRoute(): string {
    const { router, singleGame } = this.services;
    return singleGame ? router.hash.replace(/^#?\/?(?=\?|$)/, `#/${singleGame.id}`) : router.hash;
  }

  private async follow(hash: string): Promise<void> {
    const { services, hub } = this;
    const journey = ++this.journey;
    this.leave();
    try {
      const { game, language, ...request } = parseRoute(hash, services.games);
      if (services.singleGame && request.daily !== undefined)
        throw new Problem('unknownParameter', { parameter: 'daily' });
      services.router.language = language;
      await useLanguage(services);
      if (journey !== this.journey) return;
      if (game) {
        this.place = new Visit(services, hub, game, (error) => void this.recover(error));
        this.place.open(request);
        return;
      }
      await hub.showCards();
      if (journey !== this.journey) return;
      this.place = 'menu';
      services.loading.hide();
      services.link.ready();
    } catch (error) {
      await this.recover(error);
    }
  }

  private leave(): void {
    if (this.place instanceof Visit) this.place.close();
    this.place = 'loading';
    this.hub.hideCards();
    this.services.dialogs.closeAll();
    this.services.notices.clearToast();
  }
}
