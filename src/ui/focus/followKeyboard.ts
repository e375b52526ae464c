/** Keeps dialogs, and the field being typed in, within what a phone's on-screen keyboard leaves in view. */
export function followKeyboard(): void {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const follow = (): void => {
    const { style } = document.documentElement;
    // Pinch zoom shrinks the visual viewport too, but should not squeeze the dialog.
    const zoomed = viewport.scale > 1.01;
    style.setProperty('--seen-top', zoomed ? '0px' : `${viewport.offsetTop}px`);
    style.setProperty('--seen-height', zoomed ? '100%' : `${viewport.height}px`);
    if (document.activeElement?.matches('input[type=text]'))
      document.activeElement.scrollIntoView({ block: 'nearest' });
  };
  viewport.addEventListener('resize', follow);
  viewport.addEventListener('scroll', follow);
}
