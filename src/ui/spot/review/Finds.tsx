import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Incident } from '../../../logic/spot/review/story';
import { Icon } from '../../controls/Icon';
import './finds.css';
import './gallery.css';

/** An incident, as the panel shows it. */
export interface Plate {
  incident: Incident;
  crops: HTMLCanvasElement[];
  /** Its time or, for a missed change, what differs. */
  caption: string;
  /** All of it in words. */
  label: string;
  isCurrent: boolean;
  choose: () => void;
}

export interface Shelf {
  title: string;
  plates: Plate[];
}

function PlateButton({ incident, crops, caption, label, isCurrent, choose }: Plate): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(...crops), [crops]);
  useEffect(() => {
    if (isCurrent) button.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [isCurrent]);
  const { kind, number } = incident;
  return (
    <button
      ref={button}
      type="button"
      class={kind}
      aria-label={label}
      aria-current={isCurrent}
      onClick={choose}
    >
      <span class="crops" ref={holder} />
      <b class="badge">{kind === 'wrong' ? <Icon name="close" /> : kind === 'find' ? number : '!'}</b>
      <span class="legend">{caption}</span>
    </button>
  );
}

/** What was missed, each both ways, and then the finds and the wrong taps in order. */
export function Finds({ shelves }: { shelves: Shelf[] }): VNode {
  return (
    <div class="spot-finds sideways">
      {shelves.map(({ title, plates }, shelf) => (
        <section key={shelf}>
          <h3>{title}</h3>
          <div class="plates">
            {plates.map((plate, index) => (
              <PlateButton key={index} {...plate} />
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
