import type { Point } from '../logic/direction';
import { cleanName } from '../logic/names';
import type { Result } from '../logic/Rankings';
import { formatRoute } from '../logic/route';
import type { Save } from '../logic/Session';
import type { ButtonModel } from '../ui/controls';
import { nextChallenge, shareDaily, type DailyStatus } from '../ui/daily';
import type { ResultsModel } from '../ui/dialogs/results';
import { wordsOf, type GameInfo } from '../ui/GameInfo';
import type { Filed } from './fileResult';
import type { Services } from './Services';
import type { Visit } from './Visit';

/** What the results dialog shows of a filed result, and what its controls do. */
export class Results implements ResultsModel {
  readonly game: GameInfo;
  readonly mode: string;
  readonly challenge: string;
  result: Result;
  standing: Filed['standing'];
  private readonly daily: DailyStatus | undefined;

  constructor(
    private readonly services: Services,
    private readonly visit: Visit,
    private readonly save: Save,
    filed: Filed,
    readonly summary: ResultsModel['summary'],
  ) {
    this.game = visit.game;
    this.mode = save.deal.mode;
    this.challenge = formatRoute({ game: visit.game, ...save.deal });
    this.result = filed.result;
    this.standing = filed.standing;
    this.daily = filed.daily;
  }

  get isRecord(): boolean {
    const { standing, result } = this;
    if (typeof standing === 'string' || standing.placeOf(result.id) !== 1) return false;
    // A first loss has beaten nothing.
    return result.score > 0 && (result.outcome === 'won' || standing.results.length > 1);
  }

  again(): ButtonModel {
    const { locale, preferences } = this.services;
    const label = wordsOf(this.game, locale.text, preferences.now).playAgain ?? locale.text.playAgain;
    return { label, icon: 'restart', run: () => this.visit.playAgain(this.save) };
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

  readonly onTapOutside = (point: Point): void => {
    this.services.input.send({ type: 'tap', touch: false, ...point });
  };
}
