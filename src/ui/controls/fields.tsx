import type { ComponentChildren, VNode } from 'preact';

export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <div class="field">
      <h3>{label}</h3>
      {children}
    </div>
  );
}

interface ChoicesProps<Id> {
  label: string;
  options: readonly { id: Id; name: string; lang?: string }[];
  chosen: Id;
  choose: (id: Id) => void;
}

/** One of a few, all in view: easier than a drop-down by touch and by gamepad. */
export function Choices<Id extends string>({ label, options, chosen, choose }: ChoicesProps<Id>): VNode {
  return (
    <div class="chips" role="group" aria-label={label}>
      {options.map(({ id, name, lang }) => (
        <button class="chip" aria-pressed={id === chosen} lang={lang} onClick={() => choose(id)}>
          {name}
        </button>
      ))}
    </div>
  );
}

export function Toggle({
  label,
  on,
  set,
}: {
  label: string;
  on: boolean;
  set: (on: boolean) => void;
}): VNode {
  return (
    <button class="switch" role="switch" aria-checked={on} onClick={() => set(!on)}>
      <i />
      {label}
    </button>
  );
}

interface SliderProps {
  label: string;
  least: number;
  most: number;
  step?: number;
  value: number;
  set: (value: number) => void;
}

export function Slider({ label, least, most, step = 1, value, set }: SliderProps): VNode {
  return (
    <input
      type="range"
      min={least}
      max={most}
      step={step}
      value={value}
      style={{ '--filled': (value - least) / (most - least || 1) }}
      aria-label={label}
      onInput={(event) => set(event.currentTarget.valueAsNumber)}
    />
  );
}

/** A slider with its label and its value. */
export function NumberField({
  format,
  ...slider
}: SliderProps & { format: (value: number) => string }): VNode {
  return (
    <div class="number">
      <span>{slider.label}</span>
      <output>{format(slider.value)}</output>
      <Slider {...slider} />
    </div>
  );
}
