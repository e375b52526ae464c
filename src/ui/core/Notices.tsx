import { Fragment, render } from 'preact';
import { markPage } from './markPage';

type Line = 'warning' | 'toast' | 'spoken' | 'time';

/** Brief messages: toasts and warnings for the eye, announcements for a screen reader. Each replaces its last. */
export class Notices {
  private readonly shown: Partial<Record<Line, { message: string; serial: number }>> = {};
  private serial = 0;

  constructor(readonly element: HTMLElement) {
    this.draw();
  }

  toast(message: string): void {
    this.show('toast', message, 1600);
  }

  /** For news that the next toast must not wipe away. */
  warn(message: string): void {
    this.show('warning', message, 5000);
  }

  announce(message: string): void {
    this.show('spoken', message);
  }

  /** Spoken beside any other announcement, which it must not replace. */
  announceTime(message: string): void {
    this.show('time', message);
  }

  clearToast(): void {
    this.remove('toast');
  }

  /** For a new screen or language. A warning is about neither, and stays. */
  clear(): void {
    this.remove('toast', 'spoken', 'time');
  }

  private show(line: Line, message: string, milliseconds?: number): void {
    const serial = ++this.serial;
    this.shown[line] = { message, serial };
    this.draw();
    if (milliseconds === undefined) return;
    setTimeout(
      () => this.shown[line]?.serial === serial && this.remove(line),
      milliseconds + message.length * 35,
    );
  }

  private remove(...lines: Line[]): void {
    for (const line of lines) this.shown[line] = undefined;
    this.draw();
  }

  /** The live regions stay, and each message is a new node, so that it is spoken and springs in even if repeated. */
  private draw(): void {
    const { warning, toast, spoken, time } = this.shown;
    markPage('toast', (toast ?? warning) && 'shown');
    render(
      <>
        <div role="alert">
          {warning && (
            <p key={warning.serial} class="toast warning">
              {warning.message}
            </p>
          )}
        </div>
        <div role="status">
          {toast && (
            <p key={toast.serial} class="toast">
              {toast.message}
            </p>
          )}
        </div>
        <div class="unseen" aria-live="polite">
          {/* Only the text is new: a new element in each move would have the browser restyle much of the page. */}
          {[spoken, time].map((line) => (
            <p>{line && <Fragment key={line.serial}>{line.message}</Fragment>}</p>
          ))}
        </div>
      </>,
      this.element,
    );
  }
}
