import type { ComponentChildren, VNode } from 'preact';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { IconButton } from './Button';

export function SoundButton(): VNode {
  const { text, settings, preferences, host, notices } = useUi();
  const muted = settings.muted || host.state.muted === true;
  const run = (): void =>
    host.state.muted
      ? notices.toast(text.settings.mutedByHost)
      : preferences.change({ muted: !preferences.now.muted });
  return <IconButton icon={muted ? 'muted' : 'sound'} label={muted ? text.unmute : text.mute} run={run} />;
}

interface GameHeaderProps {
  game: GameInfo;
  subtitle: string;
  quit: () => void;
  /** A button beside the sound's. */
  children: ComponentChildren;
}

/** The way home, the name of the game and its mode, and two tools. */
export function GameHeader({ game, subtitle, quit, children }: GameHeaderProps): VNode {
  const ui = useUi();
  return (
    <div class="header">
      <div class="lead">
        <IconButton icon="home" label={ui.text.quit} run={quit} />
        <h1>
          {aboutOf(game, ui).title}
          <small>{` ${subtitle}`}</small>
        </h1>
      </div>
      <div class="tools">
        <SoundButton />
        {children}
      </div>
    </div>
  );
}
