import type { VNode } from 'preact';

/** The editor's icons come with it, so that no other screen has to load them. */
export function OwnIcon({ svg }: { svg: string }): VNode {
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}

interface ToolProps {
  label: string;
  fullLabel?: string;
  svg: string;
  /** For one that is switched on and off. */
  on?: boolean;
  /** Without it, the tool is disabled. */
  run: (() => void) | undefined;
  class?: string;
}

/** A knob that can stay pressed. */
export function Tool({ label, fullLabel, svg, on, run, ...extras }: ToolProps): VNode {
  return (
    <button
      class={`knob ${extras.class ?? ''}`}
      aria-label={fullLabel}
      title={fullLabel}
      aria-pressed={on}
      aria-disabled={run ? undefined : true}
      onClick={() => run?.()}
    >
      <span class="round">
        <OwnIcon svg={svg} />
      </span>
      <span class="label">{label}</span>
    </button>
  );
}
