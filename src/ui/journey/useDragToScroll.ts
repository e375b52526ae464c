import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** A finger scrolls by itself. This lets a mouse drag too, and a plain wheel move a pane that runs sideways. */
export function useDragToScroll(pane: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = pane.current;
    element?.addEventListener('pointermove', ({ pointerType, buttons, movementX, movementY }) => {
      if (pointerType === 'mouse' && buttons === 1) element.scrollBy(-movementX, -movementY);
    });
    element?.addEventListener('wheel', ({ deltaY, ctrlKey }) => ctrlKey || element.scrollBy(deltaY, 0), {
      passive: true,
    });
  }, []);
}
