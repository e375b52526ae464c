import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../logic/geometry/direction';
import type { Tone } from '../../palette';
import { IconButton } from '../controls/Button';
import { accent } from '../core/accent';
import type { OpenDialog } from '../core/Dialogs';
import { useUi } from '../core/mount';
import { focusPolitely, mayTakeFocus } from '../focus/focusPolitely';

const DialogContext = createContext<Omit<OpenDialog, 'content'>>({ kind: '', close: () => undefined });

/** The way to close the dialog that the component is in. */
export const useClose = (): (() => void) => useContext(DialogContext).close;

export function DialogStack({ stack }: { stack: readonly OpenDialog[] }): VNode {
  return (
    <>
      {stack.map((dialog) => (
        <DialogContext.Provider key={dialog} value={dialog}>
          {dialog.content}
        </DialogContext.Provider>
      ))}
    </>
  );
}

interface DialogProps {
  title: string;
  tone?: Tone | undefined;
  /** A button before the title. */
  corner?: ComponentChildren;
  /** Takes a tap outside the dialog, which would otherwise close it. */
  onTapOutside?: (point: Point) => void;
  children: ComponentChildren;
}

/** The frame of every dialog. The first `.main` button in it gets the focus. */
export function Dialog({ title, tone, corner, onTapOutside, children }: DialogProps): VNode {
  const { text } = useUi();
  const { kind, close } = useContext(DialogContext);
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return undefined;
    // Opening would take the keyboard, unless there is nothing in it to focus.
    dialog.inert = !mayTakeFocus();
    dialog.showModal();
    dialog.inert = false;
    focusPolitely(dialog.querySelector<HTMLElement>('.main'));
    // Unlike merely removing it, this gives the focus back.
    return () => dialog.close();
  }, []);
  const isOnBackdrop = (event: Event): boolean => event.target === element.current;
  return (
    <dialog
      ref={element}
      class={kind}
      style={tone && accent(tone)}
      aria-label={title}
      // A file chooser's own cancel event bubbles up to here.
      onCancel={(event) => isOnBackdrop(event) && close()}
      onClose={close}
      // Only a whole tap counts: a text selection or a swipe can end outside the sheet.
      onPointerDown={(event) => (pressedOutside.current = isOnBackdrop(event))}
      onClick={(event) => {
        if (!pressedOutside.current || !isOnBackdrop(event)) return;
        if (onTapOutside) onTapOutside({ x: event.clientX, y: event.clientY });
        else close();
      }}
    >
      <div class="sheet">
        <div class="heading">
          {corner}
          <h2>{title}</h2>
          <IconButton icon="close" label={text.close} run={close} />
        </div>
        <div class="body">{children}</div>
      </div>
    </dialog>
  );
}
