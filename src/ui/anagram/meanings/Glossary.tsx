import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Meaning } from '../../../logic/anagram/meanings';
import type { AnagramWords } from '../../../text/anagram/en';
import type { Dialogs } from '../../core/Dialogs';
import { useUi } from '../../core/mount';
import { Dialog } from '../../dialogs/Dialog';
import { lookUp } from './lookUp';
import './meanings.css';

const useWords = (): AnagramWords['meanings'] => (useUi().locale.words as AnagramWords).meanings;

function Entry({ word }: { word: string }): VNode {
  const words = useWords();
  const [meaning, setMeaning] = useState<Meaning | 'loading' | 'none' | 'failed'>('loading');
  useEffect(() => {
    lookUp(word).then(
      (found) => setMeaning(found ?? 'none'),
      () => setMeaning('failed'),
    );
  }, [word]);
  const isFound = typeof meaning === 'object';
  const form = isFound && meaning.base !== word.toLowerCase() ? words.formOf(meaning.base) : '';
  return (
    <div>
      <dt>
        <b lang="en">{word}</b>
        {isFound && (
          <small>{` ${[meaning.part !== 'o' && words.parts[meaning.part], form].filter(Boolean).join(', ')}`}</small>
        )}
      </dt>
      {isFound ? <dd lang="en">{meaning.text}</dd> : <dd class="quiet">{words[meaning]}</dd>}
    </div>
  );
}

function Meanings({ shown }: { shown: readonly string[] }): VNode {
  const { title } = useWords();
  return (
    <Dialog title={title}>
      <div class="page" tabIndex={0} role="group" aria-label={title}>
        <dl aria-live="polite">
          {shown.map((word) => (
            <Entry key={word} word={word} />
          ))}
        </dl>
      </div>
    </Dialog>
  );
}

/** The meanings of words, for a scene. Words are in capitals. */
export class Glossary {
  constructor(private readonly dialogs: Dialogs) {}

  /** Undefined also when the download fails, since a reveal does without it. */
  async meaningOf(word: string): Promise<string | undefined> {
    return word ? (await lookUp(word).catch(() => undefined))?.text : undefined;
  }

  /** Opens a dialog, which pauses the game. */
  show(words: readonly string[]): void {
    const shown = [...new Set(words)].filter(Boolean);
    if (shown.length > 0) void this.dialogs.open('meanings', <Meanings shown={shown} />);
  }
}
