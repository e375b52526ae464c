import type { RefObject, VNode } from 'preact';
import { IconButton } from '../controls/Button';
import { GameHeader } from '../controls/header';
import { useUi } from '../core/mount';
import type { HudFrame, HudModel, Room } from './HudModel';
import { Stats } from './Stats';
import { TextCopy } from './TextCopy';
import { Buttons, Pad } from './buttons';

interface HudPartsProps {
  frame: HudFrame;
  model: HudModel;
  board: RefObject<HTMLDivElement | null>;
  meter: RefObject<HTMLDivElement | null>;
}

/** Where the buttons have to scroll, a wheel or a drag on them is not meant for the board. */
function keepForScrolling(event: Event): void {
  const thumbs = event.currentTarget as Element;
  const scrolls = getComputedStyle(thumbs).overflowY === 'auto' && thumbs.scrollHeight > thumbs.clientHeight;
  if (scrolls) event.stopPropagation();
}

function RoomBox({ name, label, caption }: Room): VNode {
  return (
    <div key={name} data-part={name} class={label ? undefined : 'scenery'}>
      <div class="room" role={label ? 'img' : undefined} aria-label={label} />
      {caption && <p aria-hidden="true">{caption}</p>}
    </div>
  );
}

export function HudParts({ frame, model, board, meter }: HudPartsProps): VNode {
  const { text } = useUi();
  const { rooms = [], textCopy } = model;
  return (
    <>
      {frame.review ?? (
        <GameHeader {...frame}>
          <IconButton icon="pause" label={text.pause} run={frame.pause} />
        </GameHeader>
      )}
      {frame.marker}
      <div class="panel">
        <Stats stats={model.stats} />
        {model.meter !== undefined && (
          <div ref={meter} class="meter">
            <i />
          </div>
        )}
      </div>
      <div class="aside">{rooms.map(RoomBox)}</div>
      <div data-part="host" />
      <div ref={board} class="board" data-part="board" role="group" aria-label={text.board} tabIndex={-1}>
        {textCopy && <TextCopy caption={text.board} rows={textCopy} />}
        <p class="veil">{frame.paused !== 'no' && text.paused}</p>
      </div>
      <p class="prompt" role="status">
        {model.prompt || undefined}
      </p>
      <div class="thumbs" onWheel={keepForScrolling} onPointerDown={keepForScrolling}>
        <Pad pad={model.pad} steer={frame.steer} />
        <Buttons buttons={model.buttons} />
      </div>
    </>
  );
}
