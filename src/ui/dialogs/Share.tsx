import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { Dialog } from './Dialog';

function CopyByHand({ content }: { content: string }): VNode {
  const { text } = useUi();
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  return (
    <Dialog title={text.copyThis}>
      <textarea ref={box} readOnly rows={8} aria-label={text.copyThis} value={content} />
    </Dialog>
  );
}

/** Copies the text, or shows it for copying by hand where the clipboard is denied. */
export async function share({ dialogs, locale, notices }: Ui, content: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(content);
    notices.toast(locale.text.copied);
  } catch {
    void dialogs.open('share', <CopyByHand content={content} />);
  }
}
