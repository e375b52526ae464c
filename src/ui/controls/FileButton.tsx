import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button, Knob } from './Button';
import type { IconName } from './Icon';

/** Opens the device's file chooser. */
export function FileButton({
  label,
  accept,
  take,
  knob,
}: {
  label: string;
  accept: string;
  take: (file: File) => void;
  /** Makes it a round button with this icon. */
  knob?: IconName;
}): VNode {
  const Control = knob ? Knob : Button;
  const chooser = useRef<HTMLInputElement>(null);
  const chosen = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) take(file);
    // So that choosing the same file again counts as a change.
    input.value = '';
  };
  return (
    <span class="file">
      <Control label={label} icon={knob ?? 'open'} run={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        accept={accept}
        hidden
        onChange={(event) => chosen(event.currentTarget)}
      />
    </span>
  );
}
