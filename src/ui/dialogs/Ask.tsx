import type { VNode } from 'preact';
import { MOST_STARS } from '../../logic/journey/stars';
import type { Strings } from '../../text/en';
import { Button } from '../controls/Button';
import { Window } from '../controls/Window';
import type { GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import type { Mark } from '../hud/HudModel';
import { Marks } from '../journey/Marks';
import { Dialog, useClose } from './Dialog';

/** A function, because the language can change while it is asked. */
export type Question = (text: Strings) => {
  title: string;
  message: string;
  yes: string;
  no?: string;
  /** A yes loses something, so `no` is the main button and has the focus. */
  risky?: true;
  /** For a game's opening card: its picture, small print, and what earns its stars. */
  game?: GameInfo;
  note?: string;
  marks?: Mark[] | undefined;
};

function Ask({ question, agree }: { question: Question; agree: () => void }): VNode {
  const { title, message, yes, no, risky, game, note, marks = [] } = question(useUi().text);
  const close = useClose();
  const run = (): void => {
    agree();
    close();
  };
  return (
    <Dialog title={title} tone={game?.tone}>
      {game && <Window game={game} />}
      <p role="alert">{message}</p>
      {marks.length > 0 && <Marks marks={marks} stars={MOST_STARS} full />}
      {note && <small>{note}</small>}
      <div class="actions">
        {no !== undefined && <Button label={no} main={risky} run={close} />}
        <Button label={yes} main={!risky} run={run} />
      </div>
    </Dialog>
  );
}

/** Resolves to whether the answer was yes. Closing the dialog is a no. */
export async function ask({ dialogs }: Ui, question: Question): Promise<boolean> {
  let agreed = false;
  await dialogs.open('ask', <Ask question={question} agree={() => (agreed = true)} />);
  return agreed;
}
