import type { VNode } from 'preact';
import { classes } from '../core/classes';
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
  fullLabel?: string | undefined;
}

/** A disabled button stays focusable, so that the focus is not lost when it switches off. */
export function Button({ label, icon, note, main, disabled, run, ...extras }: ButtonModel & Extras): VNode {
  return (
    <button
      class={classes('button', main && 'main', extras.class)}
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

/** A round button with its caption below, for all but a screen's one next step. Its note is only spoken. */
export function Knob(props: ButtonModel & Extras & { icon: IconName }): VNode {
  const { label, icon, note, disabled, run, ...extras } = props;
  return (
    <button
      class={classes('knob', extras.class)}
      aria-label={extras.fullLabel}
      aria-disabled={disabled ? true : undefined}
      onClick={() => disabled || run()}
    >
      <span class="round">
        <Icon name={icon} />
      </span>
      <span class="label">{label}</span>
      {note !== undefined && <span class="unseen">{` ${note}`}</span>}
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
