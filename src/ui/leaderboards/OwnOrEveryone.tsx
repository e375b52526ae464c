import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Result } from '../../logic/records/Rankings';
import type { Leaderboards } from '../../platform/host/Leaderboards';
import { Choices } from '../controls/fields';
import type { GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { focusPolitely } from '../focus/focusPolitely';
import { Everyone } from './Everyone';
import './leaderboards.css';
import { useWords } from './useWords';

interface OwnOrEveryoneProps {
  game: GameInfo;
  mode: string;
  best: Result | undefined;
  /** The player's own ranking. */
  own: VNode;
}

/** The switch between a mode's two rankings. Until the host's leaderboards are there, it is just the player's own. */
export function OwnOrEveryone({ game, mode, best, own }: OwnOrEveryoneProps): VNode {
  const { host } = useUi();
  const words = useWords();
  const [boards, setBoards] = useState<Leaderboards>();
  const [whose, setWhose] = useState<'own' | 'everyone'>('own');
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void host.leaderboards?.then(setBoards), [host]);
  // Makes good a best that never arrived. Everyone's list does that for itself.
  useLayoutEffect(() => void (whose === 'own' && boards?.send(game, mode, best)), [boards, game, mode]);
  if (!boards) return own;
  return (
    <>
      <div class="whose" ref={element}>
        <Choices
          label={words.whose}
          options={(['own', 'everyone'] as const).map((id) => ({ id, name: words[id] }))}
          chosen={whose}
          choose={setWhose}
        />
      </div>
      {whose === 'own' ? (
        own
      ) : (
        <Everyone
          key={`${game.id} ${mode}`}
          boards={boards}
          game={game}
          mode={mode}
          best={best}
          keepFocus={() => focusPolitely(element.current?.querySelector<HTMLElement>('[aria-pressed=true]'))}
        />
      )}
    </>
  );
}
