import type { VNode } from 'preact';
import type { Result } from '../../logic/records/Rankings';
import { Icon } from '../controls/Icon';
import type { GameInfo } from '../core/GameInfo';
import { headline } from '../core/headline';
import { useUi } from '../core/mount';

/** A mode's best result, beside a trophy. */
export function Best({ game, mode, result }: { game: GameInfo; mode: string; result: Result }): VNode {
  const { text } = useUi();
  return (
    <span class="best">
      <Icon name="trophy" />
      <span class="unseen">{` ${text.best} `}</span>
      {headline(text, game, mode, result)}
    </span>
  );
}
