import type { VNode } from 'preact';
import { PRACTICE_SPEED } from '../../logic/maze/state';
import type { MazeWords } from '../../text/maze/en';
import { NumberField } from '../controls/fields';
import { aboutOf, lookOf } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { SetUpActions, type SetUpProps } from '../screens/SetUpScreen';
import { useNumberChoice } from '../screens/useChoice';

/** The set-up of a practice. */
export function PickSpeed(props: SetUpProps<MazeWords>): VNode {
  const { game, mode, words, start, quit } = props;
  const ui = useUi();
  const [speed, setSpeed] = useNumberChoice(props, 'speed', PRACTICE_SPEED);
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
