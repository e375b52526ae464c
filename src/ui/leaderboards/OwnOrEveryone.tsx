import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Leaderboards } from '../../platform/host/Leaderboards';
import { Choices } from '../controls/fields';
import { useUi } from '../core/mount';
import { focusPolitely } from '../focus/focusPolitely';
import { Everyone } from './Everyone';
import './leaderboards.css';
import type { OwnOrEveryoneProps } from './OwnOrEveryoneProps';
import { useWords } from './useWords';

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
