import type { VNode } from 'preact';
import { Button, IconButton } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { accent } from '../core/accent';
import { aboutOf, lookOf, modeName } from '../core/GameInfo';
import { headline } from '../core/headline';
import { useUi } from '../core/mount';
import { Options } from '../dialogs/Options';
import type { CardModel } from './readMenu';

export function Card({
  game,
  mode,
  saved,
  best,
  play,
}: CardModel & { play: (mode?: string) => void }): VNode {
  const ui = useUi();
  const { text } = ui;
  const about = aboutOf(game, ui);
  const label = saved ? text.continue : text.play;
  const showOptions = (): void => void ui.dialogs.open('options', <Options game={game} play={play} />);
  return (
    <section class="card" style={accent(game.tone)} data-game={game.id} aria-label={about.title}>
      <div class="art">
        <img src={lookOf(game, ui.settings).card} alt="" draggable={false} />
      </div>
      <h2>{about.title}</h2>
      <p class="tagline">{about.tagline}</p>
      {best ? (
        <p class="best">
          <Icon name="trophy" />
          <span class="unseen">{`${text.best} `}</span>
          {headline(text, game, mode, best)}
        </p>
      ) : (
        <p class="best mode">{modeName(about, mode)}</p>
      )}
      <Button label={label} fullLabel={`${label}: ${about.title}`} icon="play" main run={() => play()} />
      <IconButton icon="options" label={text.optionsOf(about.title)} run={showOptions} />
    </section>
  );
}
