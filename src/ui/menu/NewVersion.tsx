import type { VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { waitingVersion } from '../../platform/page/version';
import { Icon } from '../controls/Icon';
import { useUi } from '../core/mount';
import './newVersion.css';

/** Shown only while a new version waits. */
export function NewVersion(): VNode | null {
  const { text } = useUi();
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    waitingVersion.onOffer.add(redraw, mounted.signal);
    return () => mounted.abort();
  }, []);
  if (!waitingVersion.start) return null;
  return (
    <button class="new-version" onClick={waitingVersion.start}>
      <Icon name="restart" />
      {text.newVersion}
    </button>
  );
}
