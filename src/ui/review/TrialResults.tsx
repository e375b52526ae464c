import type { VNode } from 'preact';
import { classes } from '../core/classes';
import type { GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { ResultsSheet } from '../dialogs/ResultsSheet';
import { useWords } from './useWords';

type Summary = () => { title: string; line: string; figure?: string };

export interface TrialResultsModel {
  game: GameInfo;
  isWon: boolean;
  summary: Summary;
  /** Of the game under review. */
  original: Summary;
  again: () => void;
  back: () => void;
}

/** The end of a Try from here, beside the game that it set out to better. A win leads back, and a loss to another try. */
export function TrialResults({ game, isWon, summary, original, again, back }: TrialResultsModel): VNode {
  const { text } = useUi();
  const words = useWords();
  const retry = { label: text.tryAgain, icon: 'restart', run: again } as const;
  const leave = { label: words.backToReview, icon: 'back', run: back } as const;
  const [now, then] = [summary(), original()];
  return (
    <ResultsSheet
      game={game}
      title={now.title}
      steps={isWon ? [leave, retry] : [retry, leave]}
      invitesRetry={false}
      onTapOutside={() => undefined}
    >
      <dl class={classes('tries', isWon ? 'won' : 'lost')}>
        {[now, then].map(({ title, line, figure }, index) => (
          <div>
            <dt>{index === 0 ? words.thisTry : words.yourGame}</dt>
            <dd>
              <b>{figure ?? title}</b> <small>{line}</small>
            </dd>
          </div>
        ))}
      </dl>
      <p class="standing quiet">{words.notKept}</p>
    </ResultsSheet>
  );
}
