import { el } from '../dom';
import type { Ui } from '../Ui';

/** Copies the text, or shows it for copying by hand where the clipboard is denied. */
export async function share({ dialogs, locale, notices }: Ui, content: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(content);
    notices.toast(locale.text.copied);
  } catch {
    const box = el('textarea', { readonly: true, rows: 8, 'aria-label': locale.text.copyThis }, content);
    dialogs.open({ kind: 'share', render: () => ({ title: locale.text.copyThis, body: [box] }) });
    box.focus();
    box.select();
  }
}
