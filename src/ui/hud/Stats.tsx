import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Icon } from '../controls/Icon';
import type { Stat } from './HudModel';

function StatBox({ label, value, hearts = 0, drawn, urgent, steady }: Stat): VNode {
  const first = useRef<string | undefined>(value);
  if (first.current !== value) first.current = undefined;
  const pops = first.current === undefined && !steady;
  return (
    <div class={urgent ? 'urgent' : undefined}>
      <dt>{label}</dt>
      {/* A new element for each value plays the pop again. */}
      <dd key={pops && value} class={[value.length > 7 && 'long', pops && 'pop'].filter(Boolean).join(' ')}>
        {drawn && <span class="room" />}
        {Array.from({ length: hearts }, () => (
          <Icon name="heart" />
        ))}
        {drawn || hearts > 0 ? <span class="unseen">{value}</span> : <bdi>{value}</bdi>}
      </dd>
    </div>
  );
}

export function Stats({ stats }: { stats: Stat[] }): VNode {
  return (
    <dl class="stats" data-count={stats.length}>
      {stats.map((stat) => (
        <StatBox {...stat} />
      ))}
    </dl>
  );
}
