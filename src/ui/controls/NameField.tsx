import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { limitName } from '../../logic/records/names';
import { useUi } from '../core/mount';

interface NameFieldProps {
  /** What it holds at first. */
  name: string;
  /** For the name of something other than the player. */
  label?: string;
  placeholder?: string;
  locked?: boolean;
  rename: (typed: string) => void;
  onEnter: () => void;
}

export function NameField({ name, label, placeholder, locked, rename, onEnter }: NameFieldProps): VNode {
  const { text } = useUi();
  const [first] = useState(name);
  const changed = (input: HTMLInputElement): void => {
    const limited = limitName(input.value);
    if (limited !== input.value) input.value = limited;
    rename(limited);
  };
  return (
    <label class="name">
      <span>{label ?? text.yourName}</span>
      <input
        type="text"
        defaultValue={first}
        placeholder={placeholder ?? text.player}
        readOnly={locked}
        dir="auto"
        autocomplete={label ? 'off' : 'nickname'}
        spellcheck={false}
        enterkeyhint="done"
        // Cutting the text while an input method is composing would break the character.
        onInput={(event) => event.isComposing || changed(event.currentTarget)}
        onCompositionEnd={(event) => changed(event.currentTarget)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          onEnter();
        }}
      />
    </label>
  );
}
