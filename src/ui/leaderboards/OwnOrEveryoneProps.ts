import type { VNode } from 'preact';
import type { Result } from '../../logic/records/Rankings';
import type { GameInfo } from '../core/GameInfo';

export interface OwnOrEveryoneProps {
  game: GameInfo;
  mode: string;
  best: Result | undefined;
  /** The player's own ranking. */
  own: VNode;
}
