import type { Progress } from '../../logic/core/GameDefinition';
import type { Replay } from '../../logic/core/Replay';
import type { Rules } from '../../logic/core/Rules';
import type { Session } from '../../logic/core/Session';
import { Rival } from '../../logic/race/Rival';
import { judge, type Side } from '../../logic/race/verdict';
import type { RivalControls } from '../../scenes/PlayControls';
import type { ResultsModel } from '../../ui/dialogs/Results';
import type { HudFrame } from '../../ui/hud/HudModel';
import type { MarkerModel } from '../../ui/race/models';
import type { RaceScreens } from '../../ui/race/RaceScreens';
import type { LoadedGame } from '../loading';
import type { RaceInPlay, Racer } from '../origins/Origin';
import type { Services } from '../Services';
import { runnerOf, type CheckedChallenge } from './CheckedChallenge';

/** How often the marker looks at the rival. It needs no frame of the canvas. */
const GLANCE_MILLISECONDS = 250;

/** The rival's side of one play: where their game has got to, and how the two compare. */
export class RaceTrack implements RaceInPlay {
  private readonly rival: Rival | undefined;

  constructor(
    private readonly services: Services,
    private readonly game: LoadedGame,
    private readonly screens: RaceScreens,
    private readonly challenge: CheckedChallenge,
    private readonly isDailyAttempt: boolean,
  ) {
    const { final, opponent } = challenge;
    this.rival = final && opponent.replay && new Rival(game.definition, final.content, opponent.replay);
  }

  get toAnswer(): Side | undefined {
    const { opponent } = this.challenge;
    return opponent.isSelf ? undefined : opponent;
  }

  rivalOf({ save }: Session): RivalControls | undefined {
    const { rival } = this;
    return (
      rival && {
        rules: rival.at(save),
        replay: rival.replay,
        name: this.screens.nameOf(this.challenge.opponent),
      }
    );
  }

  snapshot(session: Session, isOver: boolean): { name: string; score: number } {
    const { opponent, theirs } = this.markerModel(session);
    return { name: this.screens.nameOf(opponent), score: theirs && !isOver ? theirs.count : opponent.score };
  }

  marker(session: Session): HudFrame['marker'] {
    return this.screens.marker(this.markerModel(session));
  }

  async follow({ session, signal, passIdleTime, showHud }: Racer): Promise<void> {
    const { clock, notices } = this.services;
    for (let shown = this.markerModel(session); this.rival && !shown.hasFinished;) {
      await clock.wait(GLANCE_MILLISECONDS);
      if (signal.aborted || session.rules.outcome) return;
      passIdleTime();
      const now = this.markerModel(session);
      if (now.hasFinished)
        notices.announceTime(this.screens.words.hasFinished(this.screens.nameOf(now.opponent)));
      if (now.hasFinished || now.theirs?.count !== shown.theirs?.count) showHud();
      shown = now;
    }
  }

  results(
    session: Session,
    watch: ((replay: Replay, name: string) => void) | undefined,
  ): Pick<ResultsModel, 'View' | 'celebrates'> {
    const { game, screens, isDailyAttempt } = this;
    const { deal, opponent } = this.challenge;
    const { replay } = opponent;
    const mine = runnerOf(game, session);
    const verdict = judge(game, deal, mine, opponent);
    const watchTheirs = replay && watch && (() => watch(replay, screens.nameOf(opponent)));
    return {
      View: screens.results({ mine, opponent, verdict, isDailyAttempt, watchTheirs }),
      celebrates: verdict ? verdict.winner === 'mine' : mine.outcome === 'won',
    };
  }

  private markerModel({ rules, save }: Session): MarkerModel {
    const { opponent, final } = this.challenge;
    const progressOf = (game: Rules, player: Rules): Progress =>
      this.game.definition.progress?.(game, player) ?? { count: game.score };
    const mine = progressOf(rules, rules);
    const theirs = this.rival?.at(save);
    const goal = final ? progressOf(final.rules, final.rules).count : opponent.score;
    return {
      opponent,
      mine,
      theirs: theirs && progressOf(theirs, rules),
      scale: Math.max(goal, mine.count),
      hasFinished: theirs?.outcome !== undefined,
    };
  }
}
