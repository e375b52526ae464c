import type { VNode } from 'preact';
import { MOST_STARS } from '../../logic/journey/stars';
import { useUi } from '../core/mount';
import { StarRow } from '../journey/StarRow';
import type { Runner } from './models';
import { figuresOf, helpOf, wordsOf } from './wording';

/** One player's result: any stars, the figure that counts most, and the small print. */
export function Figures({ runner, unchecked }: { runner: Runner; unchecked?: boolean }): VNode {
  const { text, locale } = useUi();
  const [figure, ...others] = figuresOf(locale, runner);
  const tags = [...helpOf(locale, runner), ...(unchecked ? [wordsOf(locale).unchecked] : [])];
  return (
    <div class="figures">
      {runner.stars !== undefined && (
        <span role="img" aria-label={text.journey.starsOf(runner.stars, MOST_STARS)}>
          <StarRow earned={runner.stars} />
        </span>
      )}
      <b>{figure}</b>
      <p>
        {others.map((other) => (
          <span>{`${other} `}</span>
        ))}
        {tags.map((tag) => (
          <span class="remark">{`${tag} `}</span>
        ))}
      </p>
    </div>
  );
}
