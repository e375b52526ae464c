import type { VNode } from 'preact';
import { MOST_STARS } from '../../logic/journey/stars';
import { useUi } from '../core/mount';
import { StarRow } from '../journey/StarRow';
import type { Runner } from './models';
import { figuresOf, helpOf, wordsOf } from './wording';

interface FiguresProps {
  runner: Runner;
  unchecked?: boolean;
  /** Says that the game was not won, where that has decided the race. */
  fellShort?: boolean;
}

/** One player's result: any stars, the figure that counts most, and the small print. */
export function Figures({ runner, unchecked, fellShort }: FiguresProps): VNode {
  const { text, locale } = useUi();
  const [figure, ...others] = figuresOf(locale, runner);
  const words = wordsOf(locale);
  const tags = [
    ...(fellShort && figure !== words.lost ? [words.lost] : []),
    ...helpOf(locale, runner),
    ...(unchecked ? [words.unchecked] : []),
  ];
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
