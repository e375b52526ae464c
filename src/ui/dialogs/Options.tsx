import type { VNode } from 'preact';
import { Button } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { aboutOf, modeOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { Dialog } from './Dialog';
import { showHelp } from './Help';
import { LookField } from './LookField';
import { RankingsButton } from './Rankings';

/** A card's modes. Choosing one plays it. */
export function Options({ game, play }: { game: GameInfo; play: (mode: string) => void }): VNode {
  const ui = useUi();
  const about = aboutOf(game, ui);
  return (
    <Dialog title={about.title} tone={game.tone}>
      <div class="rows">
        {game.modes.map(({ id }) => (
          <button class={id === modeOf(game, ui.settings) ? 'row main' : 'row'} onClick={() => play(id)}>
            <strong>
              {about.modes[id]?.name}
              <small>{` ${about.modes[id]?.about ?? ''}`}</small>
            </strong>
            <Icon name="play" />
          </button>
        ))}
      </div>
      <LookField game={game} />
      <div class="actions">
        <Button label={ui.text.howToPlay} icon="help" run={() => showHelp(ui, game)} />
        <RankingsButton game={game} />
      </div>
    </Dialog>
  );
}
