import type { VNode } from 'preact';
import { useUi } from '../core/mount';
import { challengeStep, reviewStep, type NextStep, type ResultsModel } from '../dialogs/Results';
import { ResultsSheet } from '../dialogs/ResultsSheet';
import type { HeadToHeadModel } from './models';
import { Runners } from './Runners';
import { titleOf, wordsOf } from './wording';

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
      <Runners mine={mine} opponent={opponent} verdict={verdict} />
      {isDailyAttempt && (
        <p class="standing quiet">
          {model.standing === 'dailyTwice' ? text.results.unranked.dailyTwice : words.result.daily}
        </p>
      )}
    </ResultsSheet>
  );
}
