import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { at } from '../../logic/helpers/at';
import { accent } from '../core/accent';
import { aboutOf, lookOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { Dialog } from './Dialog';
import { GameTabs } from './GameTabs';

function Help({ only, mode }: { only: GameInfo | undefined; mode: string | undefined }): VNode {
  const ui = useUi();
  const [game, choose] = useState(only ?? at(ui.games, 0));
  const about = aboutOf(game, ui, mode);
  return (
    <Dialog title={ui.text.howToPlay}>
      {!only && <GameTabs chosen={game} choose={choose} />}
      <div class="page" style={accent(game.tone)} tabIndex={0} role="group" aria-label={about.title}>
        <img key={game.id} src={lookOf(game, ui.settings, mode).help} alt="" width={480} height={150} />
        <ul>
          {about.help.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
        <dl class="glossary">
          {game.modes.map(({ id }) => (
            <>
              <dt>{about.modes[id]?.name}</dt>
              <dd>{about.modes[id]?.about}</dd>
            </>
          ))}
        </dl>
        <p class="quiet">{`${about.keys} ${ui.text.commonKeys}`}</p>
      </div>
    </Dialog>
  );
}

/** How to play one game or, from the menu, any of them. */
export function showHelp({ dialogs }: Ui, only?: GameInfo, mode?: string): void {
  void dialogs.open('help', <Help only={only} mode={mode} />);
}
