import type { Strings } from '../../text/en';
import { button } from '../controls';
import { el } from '../dom';
import type { Ui } from '../Ui';

export interface Question {
  title: string;
  message: string;
  /** The main button. */
  yes: string;
  no?: string;
}

/** Resolves to whether the main button was pressed. Closing the dialog is a no. */
export function ask({ dialogs, locale }: Ui, question: (text: Strings) => Question): Promise<boolean> {
  return new Promise((resolve) => {
    dialogs.open({
      kind: 'ask',
      onClose: () => resolve(false),
      render: ({ close }) => {
        const { title, message, yes, no } = question(locale.text);
        const agree = (): void => {
          resolve(true);
          close();
        };
        const buttons = [
          no !== undefined && button({ label: no, run: close }),
          button({ label: yes, main: true, run: agree }),
        ];
        return { title, body: [el('p', { role: 'alert' }, message), el('div.actions', {}, ...buttons)] };
      },
    });
  });
}
