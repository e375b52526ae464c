import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatRoute, type Route } from '../../logic/catalogue/route';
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
export async function copy({ dialogs, locale, notices, host }: Ui, content: string): Promise<void> {
  try {
    if (host.state.copy) await host.state.copy(content);
    else await navigator.clipboard.writeText(content);
    notices.toast(locale.text.copied);
  } catch {
    void dialogs.open('share', <CopyByHand content={content} />);
  }
}

/** Hands on a link to the route, or says that the portal has made none. */
export async function withLink(
  ui: Ui,
  route: Partial<Route>,
  send: (link: string) => Promise<void>,
): Promise<void> {
  const link = await ui.host.state.linkTo?.(formatRoute(route));
  if (link) await send(link);
  else ui.notices.warn(ui.locale.text.noLink);
}

export const hasShareSheet = (): boolean => 'share' in navigator;

/** Through the system's share sheet. Where there is none, or a frame may not use it, the link or else the text is copied. */
export async function share(ui: Ui, text: string, url?: string): Promise<void> {
  try {
    await navigator.share({ text, ...(url && { url }) });
  } catch (error) {
    // The player has closed the sheet, or it is still open.
    if (!['AbortError', 'InvalidStateError'].includes((error as Error).name)) await copy(ui, url ?? text);
  }
}
