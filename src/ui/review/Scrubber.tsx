import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../../platform/input/Action';
import { keyActions } from '../../platform/input/keyboard';
import type { ReviewMark } from './Report';
import type { ReviewModel, PlaybackModel } from './ReviewModel';
import { useWords } from './useWords';

/** A drag this near to a mark, as a part of the whole length, lands on it. */
const MAGNET = 0.006;

interface ScrubberProps extends Pick<ReviewModel, 'act'> {
  playback: PlaybackModel;
  marks: ReviewMark[];
  label: string;
}

/** A real slider, drawn over. Its arrows go by the replay's steps, since its own would go by a tick. */
export function Scrubber({ playback, marks, label, act }: ScrubberProps): VNode {
  const words = useWords();
  const { axis, moment } = playback;
  const part = (place: number): number => place / (axis.length || 1);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const steer = (event: Event): void => {
      const action = (event as CustomEvent<Action>).detail;
      const isAlong = action.type === 'direction' && ['left', 'right'].includes(action.direction);
      if (isAlong && act(action)) event.preventDefault();
    };
    input.current?.addEventListener('steer', steer, { signal: mounted.signal });
    return () => mounted.abort();
  }, [act]);
  const onKey = (event: KeyboardEvent): void => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && keyActions(event).some(act))
      event.preventDefault();
  };
  const seek = (place: number): void => {
    const isNear = ({ at }: ReviewMark): boolean => Math.abs(part(axis.placeOf(at) - place)) < MAGNET;
    const mark = place > 0 && place < axis.length ? marks.find(isNear) : undefined;
    playback.seek(mark?.at ?? axis.momentAt(place));
  };
  return (
    <div class="scrubber" style={{ '--at': part(axis.placeOf(moment)) }}>
      <input
        ref={input}
        type="range"
        max={axis.length}
        value={axis.placeOf(moment)}
        aria-label={words.place}
        aria-valuetext={label}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        onKeyDown={onKey}
      />
      <span class="track" aria-hidden="true">
        {marks.map(({ at, grade }) => (
          <i class={grade} style={{ left: `${part(axis.placeOf(at)) * 100}%` }} />
        ))}
        <span class="handle" />
      </span>
    </div>
  );
}
