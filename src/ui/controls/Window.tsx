import type { VNode } from 'preact';
import { lookOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';

/** An arched window into a game's world. Its picture arranges itself to suit a tall box or a wide one. */
export function Window({ game, mode }: { game: GameInfo; mode?: string }): VNode {
  return (
    <span class="window">
      <img src={lookOf(game, useUi().settings, mode).card} alt="" draggable={false} />
    </span>
  );
}
