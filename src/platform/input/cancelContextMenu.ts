/** A right click or a long press opens no menu, but for one to copy or paste with, on what `spared` selects. */
export function cancelContextMenu(spared?: string): void {
  addEventListener('contextmenu', (event) => {
    if (!(spared && event.target instanceof Element && event.target.closest(spared))) event.preventDefault();
  });
}
