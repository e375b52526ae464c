import type { VNode } from 'preact';
import { Listeners } from '../../logic/helpers/Listeners';

export interface OpenDialog {
  /** The class that styles it, and its name for `isOpen`. */
  kind: string;
  /** A component that draws a `Dialog`. */
  content: VNode;
  close: () => void;
}

/** Which modal dialogs are open, the top one last. `DialogStack` draws them. */
export class Dialogs {
  readonly onChange = new Listeners();
  stack: readonly OpenDialog[] = [];
  /** Every change of screen closes all dialogs, even where there are none. */
  private clearings = 0;

  get top(): OpenDialog | undefined {
    return this.stack.at(-1);
  }

  isOpen(kind: string): boolean {
    return this.stack.some((dialog) => dialog.kind === kind);
  }

  /** For a dialog that must first read or fetch something. Afterwards, it tells whether the player is still here. */
  keepPlace(): () => boolean {
    const { top, clearings } = this;
    return () => this.top === top && this.clearings === clearings;
  }

  /** Resolves when it closes. */
  open(kind: string, content: VNode): Promise<void> {
    return new Promise((resolve) => {
      const close = (): void => {
        if (!this.stack.includes(dialog)) return;
        this.stack = this.stack.filter((other) => other !== dialog);
        this.onChange.tell();
        resolve();
      };
      const dialog = { kind, content, close };
      this.stack = [...this.stack, dialog];
      this.onChange.tell();
    });
  }

  closeAll(): void {
    this.clearings++;
    for (const dialog of this.stack.toReversed()) dialog.close();
  }
}
