import type { VNode } from 'preact';
import { Icon } from '../controls/Icon';
import type { Grade } from './Report';

/** A grade as a shape as well as a colour. It is only a picture: the words beside it say the same. */
export function Sign({ grade }: { grade: Grade }): VNode {
  return (
    <span class={`grade ${grade}`} aria-hidden="true">
      {grade === 'good' && <Icon name="check" />}
    </span>
  );
}
