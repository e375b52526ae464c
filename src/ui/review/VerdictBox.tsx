import type { VNode } from 'preact';
import type { Strings } from '../../text/en';
import { classes } from '../core/classes';
import { headline } from '../core/headline';
import { useUi } from '../core/mount';
import { StarRow } from '../journey/StarRow';
import type { Report, Verdict } from './Report';
import type { ReviewModel } from './ReviewModel';
import { useWords } from './useWords';

/** Without a Review. The scene's heading speaks to the player, so another's game is headed by its result. */
export function plainVerdict(text: Strings, { game, reviewState, name, summary }: ReviewModel): Verdict {
  const { title, line, figure } = summary();
  const { rules, save } = reviewState.timeline.final;
  const result = { outcome: rules.outcome ?? 'lost', score: rules.score, ticks: save.ticks };
  const detail = figure ?? headline(text, game, save.deal.mode, result);
  return name === undefined ? { title, line, detail } : { title: detail, line };
}

function Ring({ figure, label, filled }: NonNullable<Verdict['ring']>): VNode {
  return (
    <p class="ring">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="18" />
        {filled > 0 && <circle cx="20" cy="20" r="18" pathLength="1" stroke-dasharray={`${filled} 1`} />}
      </svg>
      <b class={classes(figure.length > 3 && 'long')}>{figure}</b> <small>{label}</small>
    </p>
  );
}

type Props = Pick<Report, 'progress' | 'isEstimate'> & { verdict: Verdict; stars: number | undefined };

export function VerdictBox({ verdict, stars, progress, isEstimate }: Props): VNode {
  const { text } = useUi();
  const words = useWords();
  const { ring, title, line, detail } = verdict;
  return (
    <div class="verdict">
      {ring && <Ring {...ring} />}
      <div>
        <h2>
          {title}
          {isEstimate && <span class="estimate">{` ${words.estimate}`}</span>}
        </h2>
        <p class="quiet">{line}</p>
        {(stars !== undefined || detail) && (
          <p class="detail">
            {stars !== undefined && (
              <span role="img" aria-label={text.journey.stars(stars)}>
                <StarRow earned={stars} />
              </span>
            )}
            {detail}
          </p>
        )}
      </div>
      {progress !== undefined && <progress value={progress} aria-label={words.working} />}
    </div>
  );
}
