import type { VNode } from 'preact';
import { ALL_LEVELS } from '../../logic/journey/levels';
import type { JourneyStatus } from '../../platform/storage/readJourney';
import { useUi } from '../core/mount';
import { StarRow } from './StarRow';

/** The level to play and the stars so far, in the place of a best result. */
export function JourneyProgress({ journey, level }: JourneyStatus): VNode {
  const { text } = useUi();
  const stars = journey.starsIn();
  return (
    <span class="best progress" style={{ '--passed': journey.passed / ALL_LEVELS.length }}>
      {level && text.journey.level(level)}
      {stars > 0 && (
        <span role="img" aria-label={text.journey.stars(stars)}>
          <StarRow earned={1} of={1} />
          <b>{text.format.number(stars)}</b>
        </span>
      )}
    </span>
  );
}
