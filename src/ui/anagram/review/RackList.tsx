import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Role } from '../../../logic/anagram/review/RackReview';
import './review.css';

interface WordChip {
  word: string;
  role: Role;
  /** Over the word: whose it is and its points, or when it was found. */
  caption: string;
  isChosen: boolean;
  /** Undefined where there is no word to explain. */
  choose: (() => void) | undefined;
}

export interface RackRow {
  name: string;
  letters: string;
  /** Such as 5/8, and the same in words. */
  figure: string;
  spoken: string;
  /** From 0 to 1. */
  share: number;
  isCurrent: boolean;
  seek: () => void;
  chips: WordChip[];
}

function Chip({ word, role, caption, isChosen, choose }: WordChip): VNode {
  const face = [<small>{caption}</small>, ' ', <b lang="en">{word || '–'}</b>];
  return choose ? (
    <button type="button" class="word" data-role={role} aria-pressed={isChosen} onClick={choose}>
      {face}
    </button>
  ) : (
    <span class="word" data-role="wrong">
      {face}
    </span>
  );
}

function Rack({ name, letters, figure, spoken, share, isCurrent, seek, chips }: RackRow): VNode {
  const row = useRef<HTMLLIElement>(null);
  const chosen = chips.findIndex(({ isChosen }) => isChosen);
  useEffect(() => {
    // The chosen word comes last, for a rack that is taller than the list.
    const parts = isCurrent ? [row.current, row.current?.querySelector('[aria-pressed=true]')] : [];
    for (const part of parts) part?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent, chosen]);
  return (
    <li ref={row} aria-current={isCurrent || undefined}>
      <button
        type="button"
        class="rack"
        aria-label={`${name} ${figure}: ${spoken}`}
        title={letters}
        onClick={seek}
      >
        <small>{name}</small> <b>{figure}</b>
        <i style={{ '--share': share }} />
      </button>
      <div>
        {chips.map((chip) => (
          <Chip key={chip.role + chip.word} {...chip} />
        ))}
      </div>
    </li>
  );
}

/** Each rack of a game, with its words. */
export function RackList({ title, rows }: { title: string; rows: RackRow[] }): VNode {
  return (
    <ol class="racks" aria-label={title}>
      {rows.map((row) => (
        <Rack key={row.name} {...row} />
      ))}
    </ol>
  );
}
