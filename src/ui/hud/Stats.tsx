import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { classes } from '../core/classes';
import { Icon } from '../controls/Icon';
import type { Stat } from './HudModel';

function Pips({ shape, filled, of }: NonNullable<Stat['pips']>): VNode {
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length: of }, (_, index) => (
        <i class={classes(shape, index < filled && 'filled')}>{shape === 'heart' && <Icon name="heart" />}</i>
      ))}
    </span>
  );
}

function Figure({ name, label, value, icon, big, pips, drawn, holds, urgent, steady }: Stat): VNode {
  const first = useRef<string | undefined>(value);
  if (first.current !== value) first.current = undefined;
  const pops = first.current === undefined && !steady;
  return (
    <div data-part={name} class={classes(big && 'big', urgent && 'urgent')}>
      <dt>
        {icon && <Icon name={icon} />}
        <span class={classes(icon && 'unseen')}>{label}</span>
      </dt>
      {/* A new element for each value plays the pop again. */}
      <dd key={pops && value} class={classes(value.length > 7 && 'long', pops && 'pop')}>
        {drawn && <span class="room" style={{ '--holds': holds }} />}
        {pips && <Pips {...pips} />}
        {drawn || pips ? <span class="unseen">{value}</span> : <bdi>{value}</bdi>}
      </dd>
    </div>
  );
}

export function Stats({ stats }: { stats: Stat[] }): VNode {
  return (
    <dl class="stats" data-count={stats.length}>
      {stats.map((stat) => (
        <Figure key={stat.name} {...stat} />
      ))}
    </dl>
  );
}
