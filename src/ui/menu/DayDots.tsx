import type { VNode } from 'preact';
import { MOST_STARS } from '../../logic/journey/stars';
import { starsOfDay, type DailyStatus } from '../../logic/records/dailyLog';
import { Icon } from '../controls/Icon';
import { accent } from '../core/accent';
import { useUi } from '../core/mount';
import { StarRow } from '../journey/StarRow';

/** A dot for each game, filled once it is played, with its stars. */
export function DayDots({ results }: Pick<DailyStatus, 'results'>): VNode {
  const { text, games } = useUi();
  const done = games.filter(({ id }) => results[id]).length;
  return (
    <span class="dots" role="img" aria-label={text.daily.done(done, games.length)}>
      {games.map(({ id, tone, icon = 'star' }) => (
        <span class={results[id] && 'done'} style={accent(tone)}>
          <Icon name={icon} />
          {results[id]?.stars !== undefined && <StarRow earned={results[id].stars} />}
        </span>
      ))}
    </span>
  );
}

/** A day of release 1 has no stars, and so no total. */
export function DayTotal({ results }: Pick<DailyStatus, 'results'>): VNode | null {
  const { text, games } = useUi();
  const stars = Object.keys(results).length > 0 ? starsOfDay(results) : 0;
  const all = games.length * MOST_STARS;
  return stars === undefined ? null : (
    <b class="total" role="img" aria-label={text.journey.starsOf(stars, all)}>
      <StarRow earned={Math.min(stars, 1)} of={1} />
      {`${stars}/${all}`}
    </b>
  );
}
