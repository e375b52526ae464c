import type { VNode } from 'preact';
import { ALPHABET, BLANK } from '../../../logic/anagram/letters';
import { letterOf } from '../../../platform/input/keyboard';
import type { AnagramWords } from '../../../text/anagram/en';
import type { Dialogs } from '../../core/Dialogs';
import { useUi } from '../../core/mount';
import { Dialog, useClose } from '../../dialogs/Dialog';
import './nameBlank.css';

function NameBlank({ answer, choose }: { answer: string; choose: (letter: string) => void }): VNode {
  const { hunt } = useUi().locale.words as AnagramWords;
  const close = useClose();
  const take = (letter: string): void => {
    choose(letter);
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const letter = letterOf(event);
    if (!letter || event.ctrlKey || event.metaKey || event.altKey) return;
    // Or the board, which is about to have the keys again, would take the letter too.
    event.stopPropagation();
    take(letter);
  };
  return (
    <Dialog title={hunt.nameBlank}>
      <p class="spelled" lang="en">
        {Array.from(answer, (letter) => (letter === BLANK ? <b>{letter}</b> : <span>{letter}</span>))}
      </p>
      <div class="alphabet" lang="en" onKeyDown={onKeyDown}>
        {ALPHABET.map((letter, index) => (
          <button class={index === 0 ? 'main' : undefined} onClick={() => take(letter)}>
            {letter}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** Asks what the blank in an answer stands for. Closing the dialog gives undefined. */
export async function nameBlank(dialogs: Dialogs, answer: string): Promise<string | undefined> {
  let chosen: string | undefined;
  await dialogs.open('name-blank', <NameBlank answer={answer} choose={(letter) => (chosen = letter)} />);
  return chosen;
}
