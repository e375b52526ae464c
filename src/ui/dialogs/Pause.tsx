import type { VNode } from 'preact';
import { Button, Knob } from '../controls/Button';
import { fullscreenButton } from '../controls/fullscreen';
import { Window } from '../controls/Window';
import { aboutOf } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { Dialog, useClose } from './Dialog';
import { showHelp } from './Help';
import { RankingsButton } from './Rankings';
import { showSettings, type GameInPlay } from './Settings';

export interface PauseModel extends GameInPlay {
  /** In place of a new game, where there is one deal and any number of tries. */
  restart: (() => void) | undefined;
  toMap: (() => void) | undefined;
  /** In place of Quit, where there is somewhere nearer to go back to. */
  back: { label: string; run: () => void } | undefined;
  quit: () => void;
}

export function Pause(model: PauseModel): VNode {
  const { game, mode, newGame, restart, toMap, back, quit } = model;
  const ui = useUi();
  const { text } = ui;
  const close = useClose();
  const fullscreen = fullscreenButton(ui);
  return (
    <Dialog title={text.paused} tone={game.tone}>
      <Window game={game} mode={mode} />
      <div class="stack">
        <Button label={text.resume} icon="play" main run={close} />
        {newGame && (
          <Knob
            label={aboutOf(game, ui, mode).newGame ?? text.newGame}
            icon="restart"
            run={() => newGame(mode)}
          />
        )}
        {restart && <Knob label={text.journey.restart} icon="restart" run={restart} />}
        <Knob label={text.howToPlay} icon="help" run={() => showHelp(ui, game, mode)} />
        {toMap ? (
          <Knob label={text.journey.map} icon="map" run={toMap} />
        ) : (
          <RankingsButton game={game} mode={mode} />
        )}
        <Knob label={text.settings.title} icon="settings" run={() => showSettings(ui, model)} />
        {back ? <Knob {...back} icon="back" /> : <Knob label={text.quit} icon="home" run={quit} />}
        {fullscreen && <Knob {...fullscreen} />}
      </div>
    </Dialog>
  );
}
