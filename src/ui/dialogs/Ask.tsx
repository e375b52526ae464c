import type { VNode } from 'preact';
import type { Strings } from '../../text/en';
import { Button } from '../controls/Button';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { Dialog, useClose } from './Dialog';

/** A function, because the language can change while it is asked. `yes` is the main button. */
export type Question = (text: Strings) => { title: string; message: string; yes: string; no?: string };

function Ask({ question, agree }: { question: Question; agree: () => void }): VNode {
  const { title, message, yes, no } = question(useUi().text);
  const close = useClose();
  const run = (): void => {
    agree();
    close();
  };
  return (
    <Dialog title={title}>
      <p role="alert">{message}</p>
      <div class="actions">
        {no !== undefined && <Button label={no} run={close} />}
        <Button label={yes} main run={run} />
      </div>
    </Dialog>
  );
}

/** Resolves to whether the main button was pressed. Closing the dialog is a no. */
export async function ask({ dialogs }: Ui, question: Question): Promise<boolean> {
  let agreed = false;
  await dialogs.open('ask', <Ask question={question} agree={() => (agreed = true)} />);
  return agreed;
}
