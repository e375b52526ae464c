import type { VNode } from 'preact';
import type { Verdict } from '../../logic/race/verdict';
import { Icon } from '../controls/Icon';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import { Figures } from './Figures';
import type { Comparison, Opponent, Runner } from './models';
import { marginOf, nameOf, wordsOf } from './wording';

interface PlayerProps {
  name: string;
  side: Verdict['winner'];
  runner: Runner;
  verdict: Verdict | undefined;
  unchecked?: boolean;
}

function Player({ name, side, runner, verdict, unchecked = false }: PlayerProps): VNode {
  const wins = verdict?.winner === side;
  const { result } = wordsOf(useUi().locale);
  return (
    <div class={classes('runner', wins && 'winner')}>
      <h3>
        {wins && <Icon name="trophy" />}
        <bdi>{name}</bdi>
        {wins && <span class="unseen">{` ${result.winner}`}</span>}
      </h3>
      <Figures runner={runner} unchecked={unchecked} fellShort={!wins && verdict?.by === 'outcome'} />
    </div>
  );
}

/** The two results side by side, under the margin between them. */
export function Runners({ mine, opponent, verdict }: Comparison & { opponent: Opponent }): VNode {
  const { locale } = useUi();
  const words = wordsOf(locale);
  return (
    <div class={classes('head-to-head', verdict?.winner === 'theirs' && 'lost')}>
      <p class="margin">{marginOf(locale, verdict)}</p>
      <Player name={words.you} runner={mine} side="mine" verdict={verdict} />
      <Icon name="swords" />
      <Player
        name={nameOf(locale, opponent)}
        runner={opponent}
        side="theirs"
        verdict={verdict}
        unchecked={!opponent.replay}
      />
    </div>
  );
}
