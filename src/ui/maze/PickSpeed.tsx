import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PRACTICE_SPEED } from '../../logic/maze/state';
import type { MazeWords } from '../../text/maze/en';
import { NumberField } from '../controls/fields';
import { aboutOf, lookOf } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { SetUpActions, type SetUpProps } from '../screens/SetUpScreen';

/** The set-up of a practice. */
export function PickSpeed({ game, mode, words, start, quit }: SetUpProps<MazeWords>): VNode {
  const ui = useUi();
  const [speed, setSpeed] = useState(PRACTICE_SPEED.usual);
  return (
    <div class="form">
      <img class="preview" src={lookOf(game, ui.settings).help} alt="" />
      <p class="quiet">{aboutOf(game, ui).modes[mode]?.about}</p>
      <NumberField
        label={words.speed}
        {...PRACTICE_SPEED}
        step={5}
        value={speed}
        set={setSpeed}
        format={ui.text.format.percent}
      />
      <SetUpActions quit={quit} play={() => start({ speed: String(speed) })} />
    </div>
  );
}
