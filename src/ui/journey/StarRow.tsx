import type { VNode } from 'preact';
import { MOST_STARS } from '../../logic/journey/stars';
import { classes } from '../core/classes';

/** Only a picture: what holds it says how many. A star that is not earned is hollow, as well as dim. */
export function StarRow({ earned, of = MOST_STARS }: { earned: number; of?: number }): VNode {
  return (
    <span class="stars" aria-hidden="true">
      {Array.from({ length: of }, (_, index) => (
        <i class={classes(index < earned && 'earned')} />
      ))}
    </span>
  );
}
