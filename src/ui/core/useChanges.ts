import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Listeners } from '../../logic/helpers/Listeners';

/** Draws the component again whenever one of these has news. */
export function useChanges(...sources: Listeners[]): void {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    for (const source of sources) source.add(redraw, mounted.signal);
    return () => mounted.abort();
  }, []);
}
