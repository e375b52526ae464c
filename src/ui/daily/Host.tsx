import type { VNode } from 'preact';
import type { GameInfo } from '../core/GameInfo';

/** Each pose's place on a host's sheet of six. */
const PLACES = { rest: 0, pleased: 1, won: 4, lost: 5 };

export function Host({ game, pose }: { game: GameInfo; pose: keyof typeof PLACES }): VNode {
  return (
    <span class="host" style={{ '--pose': PLACES[pose] }}>
      {game.host && <img src={game.host} alt="" draggable={false} />}
    </span>
  );
}
