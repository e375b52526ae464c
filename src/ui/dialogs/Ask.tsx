import type { VNode } from 'preact';
import type { Strings } from '../../text/en';
import { Button } from '../controls/Button';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { Dialog, useClose } from './Dialog';

/** A function, because the language can change while it is asked. */
export type Question = (text: Strings) => {
  title: string;
  message: string;
  yes: string;
  no?: string;
  /** A yes loses something, so `no` is the main button and has the focus. */
  risky?: true;
};

function Ask({ question, agree }: { question: Question; agree: () => void }): VNode {
  const { title, message, yes, no, risky } = question(useUi().text);
  const close = useClose();
  const run = (): void => {
    agree();
    close();
  };
  return (
    <Dialog title={title}>
      <p role="alert">{message}</p>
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
