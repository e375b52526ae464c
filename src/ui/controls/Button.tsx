import type { VNode } from 'preact';
import { Icon, type IconName } from './Icon';

export interface ButtonModel {
  label: string;
  icon?: IconName;
  /** Small print under the label, such as "not ranked". */
  note?: string | undefined;
  main?: boolean;
  disabled?: boolean;
  run: () => void;
}

interface Extras {
  class?: string;
  /** For a screen reader, where the label leans on what is beside it. */
  fullLabel?: string;
}

/** A disabled button stays focusable, so that the focus is not lost when it switches off. */
export function Button({ label, icon, note, main, disabled, run, ...extras }: ButtonModel & Extras): VNode {
  return (
    <button
      class={['button', main && 'main', extras.class].filter(Boolean).join(' ')}
      aria-label={extras.fullLabel}
      aria-disabled={disabled ? true : undefined}
      onClick={() => disabled || run()}
    >
      {icon && <Icon name={icon} />}
      <span class="label">
        {label}
        {note !== undefined && <small>{` ${note}`}</small>}
      </span>
    </button>
  );
}

export function IconButton(props: { icon: IconName; label: string; run: () => void; class?: string }): VNode {
  const { icon, label, run } = props;
  return (
    <button class={`round ${props.class ?? ''}`} aria-label={label} title={label} onClick={() => run()}>
      <Icon name={icon} />
    </button>
  );
}
