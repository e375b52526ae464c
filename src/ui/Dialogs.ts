import type { Point } from '../logic/direction';
import { Listeners } from '../logic/Listeners';
import type { Tone } from '../palette';
import type { Locale } from './Locale';
import { accented, iconButton } from './controls';
import { el, refill, type Child } from './dom';

export interface Dialog {
  close: () => void;
  refresh: () => void;
}

export interface DialogModel {
  /** The class that styles it, and its name for `isOpen`. */
  kind: string;
  tone?: Tone | undefined;
  /** Called again by `refresh` and when the language changes. The first `.main` button gets the focus. */
  render: (dialog: Dialog) => { title: string; body: Child[] };
  onClose?: () => void;
  /** Takes a tap outside the dialog, which would otherwise close it. */
  onTapOutside?: (point: Point) => void;
}

/** The stack of modal dialogs. */
export class Dialogs {
  readonly onChange = new Listeners();
  private stack: (Dialog & { kind: string; element: HTMLDialogElement })[] = [];

  constructor(
    private readonly root: HTMLElement,
    private readonly locale: Locale,
  ) {
    locale.onChange.add(() => this.refresh());
  }

  get top(): (Dialog & { kind: string; element: HTMLElement }) | undefined {
    return this.stack.at(-1);
  }

  isOpen(kind: string): boolean {
    return this.stack.some((dialog) => dialog.kind === kind);
  }

  open(model: DialogModel): Dialog {
    const sheet = el('div.sheet');
    const element = el(`dialog.${model.kind}`, {}, sheet);
    if (model.tone) accented(element, model.tone);
    const dialog = {
      kind: model.kind,
      element,
      close: (): void => {
        if (!this.stack.includes(dialog)) return;
        this.stack = this.stack.filter((other) => other !== dialog);
        element.close();
        element.remove();
        model.onClose?.();
        this.onChange.tell();
      },
      refresh: (): void => {
        const { title, body } = model.render(dialog);
        const close = iconButton('close', this.locale.text.close, dialog.close);
        const { scrollTop = 0 } = sheet.querySelector('.body') ?? {};
        const content = el('div.body', {}, ...body);
        element.setAttribute('aria-label', title);
        refill(sheet, el('div.heading', {}, el('h2', {}, title), close), content);
        content.scrollTop = scrollTop;
      },
    };
    element.addEventListener('cancel', (event) => {
      // A file chooser's own cancel event bubbles up to here.
      if (event.target === element) dialog.close();
    });
    element.addEventListener('close', dialog.close);
    // Only a whole tap counts: a text selection or a swipe can end outside the sheet.
    let pressedOutside = false;
    element.addEventListener('pointerdown', (event) => (pressedOutside = event.target === element));
    element.addEventListener('click', (event) => {
      if (!pressedOutside || event.target !== element) return;
      if (model.onTapOutside) model.onTapOutside({ x: event.clientX, y: event.clientY });
      else dialog.close();
    });

    dialog.refresh();
    this.stack.push(dialog);
    this.root.append(element);
    element.showModal();
    sheet.querySelector<HTMLElement>('.main')?.focus({ preventScroll: true });
    this.onChange.tell();
    return dialog;
  }

  refresh(): void {
    for (const dialog of this.stack) dialog.refresh();
  }

  closeAll(): void {
    for (const dialog of this.stack.toReversed()) dialog.close();
  }
}
