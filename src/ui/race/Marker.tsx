import type { VNode } from 'preact';
import type { Progress } from '../../logic/core/GameDefinition';
import { clamp } from '../../logic/helpers/clamp';
import { Icon } from '../controls/Icon';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import type { MarkerModel } from './models';
import { figuresOf, nameOf, wordsOf } from './wording';

/** A strip above the HUD. Each player's bar grows towards the flag in its middle. */
export function Marker({ opponent, mine, theirs, scale, hasFinished }: MarkerModel): VNode {
  const { text, locale } = useUi();
  const words = wordsOf(locale);
  const figure = ({ count, of }: Progress): string =>
    (of === undefined ? [count] : [count, of]).map(text.format.number).join('/');
  const bar = ({ count, of = scale }: Progress): Record<string, string> => ({
    '--done': clamp(count / (of || 1), 0, 1).toFixed(3),
  });
  const remark = theirs ? hasFinished && words.finished : words.unchecked;
  return (
    <div class={classes('race-marker', !theirs && 'unchecked')} role="group" aria-label={words.race}>
      <p class="lane mine" style={bar(mine)}>
        <span>{`${words.you} `}</span>
        <b>{figure(mine)}</b>
      </p>
      <Icon name="flag" />
      <p class="lane theirs" style={theirs && bar(theirs)}>
        <bdi>{nameOf(locale, opponent)}</bdi>
        {remark && <span class="remark">{` ${remark}`}</span>}
        <b>{` ${theirs ? figure(theirs) : figuresOf(locale, opponent)[0]}`}</b>
      </p>
    </div>
  );
}
