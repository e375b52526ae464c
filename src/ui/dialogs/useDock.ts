import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Tells the styles how tall the sheet round this element is, so that the final board gets the rest. */
export function useDock(inside: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const sheet = inside.current?.closest<HTMLElement>('.sheet');
    if (!sheet) return undefined;
    const measure = (): void => document.body.style.setProperty('--sheet-height', `${sheet.offsetHeight}px`);
    measure();
    // In the next frame, since the board's own observer must not be set off from inside this one.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(sheet);
    // This comes before any observer, so a turned phone shows no frame with the board under the sheet.
    addEventListener('resize', measure);
    return () => {
      observer.disconnect();
      removeEventListener('resize', measure);
    };
  }, []);
}
