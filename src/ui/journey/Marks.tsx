import type { VNode } from 'preact';
import { Icon } from '../controls/Icon';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import type { Mark } from '../hud/HudModel';
import { StarRow } from './StarRow';

/** What each number of stars asks for. A mark above the `stars` that are still in reach is struck out. */
export function Marks({ marks, stars, full }: { marks: Mark[]; stars: number; full?: boolean }): VNode {
  const { journey } = useUi().text;
  return (
    <span class="marks">
      {marks.map((mark) => {
        const isMissed = mark.stars > stars || mark.missed;
        return (
          <span class={classes(isMissed && 'missed')}>
            <StarRow earned={isMissed ? 0 : mark.stars} of={mark.stars} />
            {mark.icon && <Icon name={mark.icon} />}
            <b aria-hidden="true" class={classes(!full && 'worded')}>
              {full ? mark.label : mark.worded}
            </b>
            {!full && (
              <b aria-hidden="true" class="short">
                {mark.short}
              </b>
            )}
            <span class="unseen">{` ${journey.stars(mark.stars)}, ${mark.label}${isMissed ? `, ${journey.missed}` : ''}.`}</span>
          </span>
        );
      })}
    </span>
  );
}
