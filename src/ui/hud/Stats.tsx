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
  const shown = useRef({ value, changes: 0 }).current;
  if (shown.value !== (shown.value = value)) shown.changes++;
  const pop = shown.changes > 0 && !steady && (shown.changes % 2 ? 'pop' : 'pop-again');
  return (
    <div data-part={name} class={classes(big && 'big', urgent && 'urgent')}>
      <dt>
        {icon && <Icon name={icon} />}
        <span class={classes(icon && 'unseen')}>{label}</span>
      </dt>
      <dd class={classes(value.length > 7 && 'long', pop)}>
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
