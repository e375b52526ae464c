import { TICKS_PER_SECOND } from '../logic/Countdown';
import { cleanName } from '../logic/names';
import type { Rankings, Result } from '../logic/Rankings';
import { formatRoute, orderOf, type GameRules } from '../logic/route';
import type { Rules } from '../logic/Rules';
import type { Save } from '../logic/Session';
import { freshId } from '../platform/freshId';
import type { GameScene } from '../scenes/GameScene';
import type { ButtonModel } from '../ui/controls';
import { nextChallenge, readDaily, shareDaily, type DailyStatus } from '../ui/daily';
import { showResults, type ResultsModel, type Unranked } from '../ui/dialogs/results';
import { wordsOf, type GameInfo } from '../ui/GameInfo';
import type { HudModel } from '../ui/HudModel';
import type { Services } from './Services';
import type { Visit } from './Visit';

export function whyUnranked(game: GameRules, save: Save): Unranked | undefined {
  if (save.daily) return 'daily';
  if (!orderOf(game, save.deal.mode)) return 'mode';
  if (save.given) return 'given';
  return save.helped ? 'helped' : undefined;
}

/** The end of a game: stores its result at once, lets the scene have its moment, and then shows the results. */
export class Finish implements ResultsModel {
  shown = false;
  result: Result;
  /** Set once the result is stored, which the results wait for. */
  standing!: Rankings | Unranked;
  readonly game: GameInfo;
  readonly mode: string;
  readonly challenge: string;
  private readonly stored: Promise<void>;
  private readonly timer: number;
  private daily: DailyStatus | undefined;
  private cancelled = false;

  constructor(
    private readonly services: Services,
    private readonly visit: Visit,
    private readonly scene: GameScene,
    private readonly save: Save,
    { outcome = 'lost', score }: Rules,
  ) {
    this.game = visit.game;
    this.mode = save.deal.mode;
    this.challenge = formatRoute({ game: this.game, ...save.deal });
    const { name } = services.preferences.now;
    const { title, line, detail } = scene.summary();
    this.result = {
      id: freshId(),
      name,
      outcome,
      score,
      ticks: save.ticks,
      detail,
      endedAt: services.calendar.now().time,
    };
    this.stored = this.store();
    services.link.tell({
      type: 'end',
      game: this.game.id,
      mode: this.mode,
      outcome,
      score,
      seconds: save.ticks / TICKS_PER_SECOND,
      ranked: !whyUnranked(this.game, save),
    });
    services.notices.announce(`${title} ${line}`);
    this.timer = window.setTimeout(() => this.showResults(), scene.finale());
  }

  get isRecord(): boolean {
    const { standing, result } = this;
    if (typeof standing === 'string' || standing.placeOf(result.id) !== 1) return false;
    // A first loss has beaten nothing.
    return result.score > 0 && (result.outcome === 'won' || standing.results.length > 1);
  }

  cancel(): void {
    this.cancelled = true;
    clearTimeout(this.timer);
  }

  showResults(): void {
    clearTimeout(this.timer);
    void this.stored.then(() => {
      const { dialogs, sound, notices } = this.services;
      if (this.cancelled || dialogs.isOpen('results')) return;
      if (this.isRecord && !this.shown) sound.play('record');
      this.shown = true;
      dialogs.closeAll();
      notices.clearToast();
      showResults(this.services, this);
    });
  }

  /** During the last moment nothing moves under the player's thumb. Afterwards the HUD leads on. */
  adjustHud(model: HudModel): void {
    const label = this.services.locale.text.results.title;
    const onward: ButtonModel[] = [
      { label, icon: 'trophy', run: () => this.showResults() },
      { ...this.again(), main: true },
    ];
    model.buttons = this.shown ? onward : model.buttons.map((button) => ({ ...button, disabled: true }));
    if (this.shown) model.pad = undefined;
  }

  summary(): { title: string; line: string } {
    return this.scene.summary();
  }

  next(): ButtonModel[] {
    const { services, visit, daily } = this;
    const { text } = services.locale;
    const quit: ButtonModel = { label: text.toMenu, icon: 'home', run: () => visit.quit() };
    if (daily) {
      const game = nextChallenge(services, daily);
      const share: ButtonModel = {
        label: text.daily.share,
        icon: 'share',
        run: () => shareDaily(services, daily),
      };
      if (!game) return [share, quit];
      const run = (): void => services.router.go({ game, daily: services.calendar.today() });
      return [{ label: text.daily.playNext, icon: 'calendar', run }, share, quit];
    }
    const label = wordsOf(this.game, text, services.preferences.now).newGame ?? text.newGame;
    const newGame: ButtonModel = { label, icon: 'grid', run: () => visit.newGame(this.mode) };
    return visit.hasSetUp(this.mode) ? [this.again(), newGame, quit] : [this.again(), quit];
  }

  rename(typed: string): void {
    const { preferences, records } = this.services;
    const { game, mode, result, standing } = this;
    const name = cleanName(typed);
    this.result = { ...result, name };
    preferences.change({ name });
    if (typeof standing === 'string') return;
    this.standing = standing.renamed(result.id, name);
    void records.changeRankings(game.id, mode, standing.order, (stored) => stored.renamed(result.id, name));
  }

  readonly onTapOutside: ResultsModel['onTapOutside'] = (point) => {
    this.services.input.send({ type: 'tap', touch: false, ...point });
  };

  private again(): ButtonModel {
    const { locale, preferences } = this.services;
    const label = wordsOf(this.game, locale.text, preferences.now).playAgain ?? locale.text.playAgain;
    return { label, icon: 'restart', run: () => this.visit.playAgain(this.save) };
  }

  private async store(): Promise<void> {
    const { records, calendar } = this.services;
    const { game, mode, result, save } = this;
    const unranked = whyUnranked(game, save);
    const order = unranked ? undefined : orderOf(game, mode);
    const daily = save.daily
      ? { date: save.daily, offset: calendar.now().offset, helped: save.helped }
      : undefined;
    await records.finish({ game: game.id, mode, seed: save.deal.seed, result, order, daily });
    this.standing = order ? await records.rankings(game.id, mode, order) : (unranked ?? 'mode');
    if (daily) this.daily = await readDaily(this.services);
  }
}
