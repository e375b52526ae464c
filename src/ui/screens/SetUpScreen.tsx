import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import type { Deal } from '../../logic/core/Deal';
import { DAILY } from '../../logic/daily/day';
import { JOURNEY } from '../../logic/journey/levels';
import type { GameWords } from '../../text/GameText';
import { Button, IconButton, Knob } from '../controls/Button';
import { GameHeader } from '../controls/header';
import { accent } from '../core/accent';
import { aboutOf, modeName, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import { showHelp } from '../dialogs/Help';

export interface SetUpModel {
  game: GameInfo;
  mode: string;
  /** Reached by Play again, rather than as a new game. */
  again: boolean;
  /** What `useChoice` has kept. */
  remembered: Record<string, string>;
  /** A fresh seed for any chance that the screen needs. */
  seed: string;
  quit: () => void;
}

export interface SetUpProps<Words = GameWords> extends SetUpModel {
  words: Words;
  start: (parameters: Deal['parameters']) => void;
}

/** A game's first screen. Its `words` are its own game's, of a type that shared code cannot name. */
export type SetUp = FunctionComponent<SetUpProps<never>>;

/** One that is too big to come with its game. A failed download is offered again. */
export interface LazySetUp {
  load(): Promise<SetUp>;
}

/** The frame round a game's set-up. */
export function SetUpScreen({ Content, ...props }: Omit<SetUpProps, 'words'> & { Content: SetUp }): VNode {
  const ui = useUi();
  const { game, mode, quit } = props;
  const { journey, daily } = ui.text;
  const subtitle =
    { [JOURNEY]: journey.title, [DAILY]: daily.title }[mode] ?? modeName(aboutOf(game, ui), mode);
  return (
    <main class="set-up" style={accent(game.tone)}>
      <GameHeader game={game} subtitle={subtitle} quit={quit}>
        <IconButton icon="help" label={ui.text.howToPlay} run={() => showHelp(ui, game)} />
      </GameHeader>
      <div class="content">
        <Content {...props} words={ui.locale.words as never} />
      </div>
    </main>
  );
}

interface ActionsProps {
  quit: () => void;
  play: (() => void) | undefined;
  children?: ComponentChildren;
}

/** Back, any knob of the screen's own, and Play. Play is off while there is nothing to start. */
export function SetUpActions({ quit, play, children }: ActionsProps): VNode {
  const { text } = useUi();
  return (
    <div class="actions">
      <Knob label={text.back} icon="back" run={quit} />
      {children}
      <Button label={text.play} icon="play" main disabled={!play} run={() => play?.()} />
    </div>
  );
}
