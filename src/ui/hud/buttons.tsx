// The controls under the player's thumbs.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { DIRECTIONS, type Direction } from '../../logic/geometry/direction';
import { Button, Knob } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import type { HudButton, HudModel } from './HudModel';

export function Pad({ pad, steer }: { pad: HudModel['pad']; steer: (direction: Direction) => void }): VNode {
  const { text } = useUi();
  const pressed = useRef(new Set<Direction>());
  const button = (direction: Direction): VNode => (
    <button
      class={direction}
      aria-label={text.directions[direction]}
      tabIndex={-1}
      // A turn cannot wait for the finger to lift. Assistive technology sends only the click.
      onPointerDown={() => {
        pressed.current.add(direction);
        steer(direction);
      }}
      onClick={() => pressed.current.delete(direction) || steer(direction)}
    >
      <Icon name="chevron" />
    </button>
  );
  return <div class={pad === 'touch' ? 'pad' : 'unseen'}>{pad && DIRECTIONS.map(button)}</div>;
}

export function Buttons({ buttons }: { buttons: HudButton[] }): VNode {
  const { text } = useUi();
  const warns = buttons.some(({ unranks }) => unranks);
  // The warning keeps its place for the whole play, or the board would jump at the first hint.
  const hasWarned = useRef(false);
  hasWarned.current ||= warns;
  const button = (each: HudButton): VNode =>
    each.main ? <Button {...each} /> : <Knob {...each} note={each.unranks ? text.notRanked : undefined} />;
  return (
    <>
      <div class="buttons">{buttons.map(button)}</div>
      {hasWarned.current && (
        <p class={classes('warning', !warns && 'spent')} aria-hidden="true">
          {text.helpIsUnranked}
        </p>
      )}
    </>
  );
}
