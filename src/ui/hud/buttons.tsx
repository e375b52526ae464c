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
  const cost = buttons.find((each) => each.cost)?.cost;
  // The warning keeps its place for the whole play, or the board would jump at the first hint.
  const warned = useRef(cost);
  warned.current ??= cost;
  const warnings = { ranking: text.helpIsUnranked, star: text.journey.hintCostsStar };
  const notes = { ranking: text.notRanked, star: text.journey.twoStarsAtMost };
  const button = (each: HudButton): VNode =>
    each.main ? (
      <Button {...each} />
    ) : (
      <Knob {...each} class={classes(each.urged && 'urged')} note={each.cost && notes[each.cost]} />
    );
  return (
    <>
      <div class="buttons">{buttons.map(button)}</div>
      {warned.current && (
        <p class={classes('warning', !cost && 'spent')} aria-hidden="true">
          {warnings[warned.current]}
        </p>
      )}
    </>
  );
}
