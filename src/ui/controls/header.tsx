import type { ComponentChildren, VNode } from 'preact';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import type { HudFrame } from '../hud/HudModel';
import { Marks } from '../journey/Marks';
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
  level?: HudFrame['level'];
  back?: HudFrame['back'];
  /** A button beside the sound's. */
  children: ComponentChildren;
}

/** The way home, the name of the game and its mode, and two tools. A level has the map, its number and its marks. */
export function GameHeader({ game, subtitle, quit, level, back, children }: GameHeaderProps): VNode {
  const ui = useUi();
  return (
    <div class="header">
      <div class="lead">
        {back ? (
          <IconButton icon="back" {...back} />
        ) : level?.toMap ? (
          <IconButton icon="map" label={ui.text.journey.map} run={level.toMap} />
        ) : (
          <IconButton icon="home" label={ui.text.quit} run={quit} />
        )}
        <h1>
          {level ? subtitle : aboutOf(game, ui).title}
          <small>{level ? <Marks {...level} /> : ` ${subtitle}`}</small>
        </h1>
      </div>
      <div class="tools">
        <SoundButton />
        {children}
      </div>
    </div>
  );
}
