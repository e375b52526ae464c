import type { Dialogs } from './Dialogs';
import { el, fill, replay } from './dom';

/** Brief messages: toasts and warnings for the eye, announcements for a screen reader. Each replaces its last. */
export class Notices {
  private readonly toastLine = el('p.toast', { role: 'status' });
  private readonly warningLine = el('p.toast.warning', { role: 'alert' });
  private readonly spoken = el('div.unseen', { 'aria-live': 'polite' });
  private readonly timers = new Map<HTMLElement, number>();

  constructor(root: HTMLElement, dialogs: Dialogs) {
    const element = el('div.notices', {}, this.warningLine, this.toastLine, this.spoken);
    root.append(element);
    // Whatever lies under a modal dialog is dimmed and unspoken.
    dialogs.onChange.add(() => (dialogs.top?.element ?? root).append(element));
  }

  toast(message: string): void {
    this.show(this.toastLine, message, 1600);
  }

  /** For news that the next toast must not wipe away. */
  warn(message: string): void {
    this.show(this.warningLine, message, 5000);
  }

  announce(message: string): void {
    // A new node is spoken even when its words are the same as the last one's.
    fill(this.spoken, el('p', {}, message));
  }

  clearToast(): void {
    this.toastLine.textContent = '';
  }

  private show(line: HTMLElement, message: string, milliseconds: number): void {
    line.textContent = message;
    replay(line, 'shown');
    clearTimeout(this.timers.get(line));
    this.timers.set(
      line,
      window.setTimeout(() => (line.textContent = ''), milliseconds + message.length * 35),
    );
  }
}
