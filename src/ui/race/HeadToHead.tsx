import type { VNode } from 'preact';
import type { Verdict } from '../../logic/race/verdict';
import { Icon } from '../controls/Icon';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import { challengeStep, reviewStep, type NextStep, type ResultsModel } from '../dialogs/Results';
import { ResultsSheet } from '../dialogs/ResultsSheet';
import { Figures } from './Figures';
import type { HeadToHeadModel, Runner } from './models';
import { marginOf, nameOf, titleOf, wordsOf } from './wording';

interface PlayerProps {
  name: string;
  side: Verdict['winner'];
  runner: Runner;
  verdict: Verdict | undefined;
  unchecked?: boolean;
}

function Player({ name, side, runner, verdict, unchecked = false }: PlayerProps): VNode {
  const wins = verdict?.winner === side;
  const { result } = wordsOf(useUi().locale);
  return (
    <div class={classes('runner', wins && 'winner')}>
      <h3>
        {wins && <Icon name="trophy" />}
        <bdi>{name}</bdi>
        {wins && <span class="unseen">{` ${result.winner}`}</span>}
      </h3>
      <Figures runner={runner} unchecked={unchecked} fellShort={!wins && verdict?.by === 'outcome'} />
    </div>
  );
}

/** A race's results. */
export function HeadToHead({ race, ...model }: ResultsModel & { race: HeadToHeadModel }): VNode {
  const { mine, opponent, verdict, isDailyAttempt, watchTheirs } = race;
  const { text, locale } = useUi();
  const words = wordsOf(locale);
  const { isSelf } = opponent;
  const [onward, ...waysOut] = model.nextSteps(text);
  const label = isSelf ? words.result.watchBest : words.result.watchTheirs;
  const watch: NextStep | undefined = watchTheirs && { label, icon: 'eye', run: watchTheirs };
  const challenge = challengeStep(text, model);
  const send = challenge && { ...challenge, label: isSelf ? words.send.title : words.result.sendBack };
  // There is nobody to answer when a player's own best stands.
  const [first, last] =
    !send || (isSelf && verdict?.winner !== 'mine') ? [onward, challenge] : [send, onward];
  return (
    <ResultsSheet
      {...model}
      invitesRetry={false}
      title={titleOf(locale, opponent, verdict)}
      steps={[first, watch, reviewStep(text, model), last, ...waysOut]}
    >
      <div class={classes('head-to-head', verdict?.winner === 'theirs' && 'lost')}>
        <p class="margin">{marginOf(locale, verdict)}</p>
        <Player name={words.you} runner={mine} side="mine" verdict={verdict} />
        <Icon name="swords" />
        <Player
          name={nameOf(locale, opponent)}
          runner={opponent}
          side="theirs"
          verdict={verdict}
          unchecked={!opponent.replay}
        />
      </div>
      {isDailyAttempt && (
        <p class="standing quiet">
          {model.standing === 'dailyTwice' ? text.results.unranked.dailyTwice : words.result.daily}
        </p>
      )}
    </ResultsSheet>
  );
}
