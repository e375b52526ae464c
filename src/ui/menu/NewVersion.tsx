import type { VNode } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { waitingVersion } from '../../platform/page/version';
import { Icon } from '../controls/Icon';
import { useUi } from '../core/mount';
import './newVersion.css';

/** Shown only while a new version waits. */
export function NewVersion(): VNode | null {
  const { text } = useUi();
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  const [pressed, setPressed] = useState(false);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    waitingVersion.onOffer.add(redraw, mounted.signal);
    return () => mounted.abort();
  }, []);
  if (!waitingVersion.start) return null;
  const press = (): void => {
    setPressed(true);
    waitingVersion.start?.();
  };
  return (
    <button class="new-version" onClick={press}>
      <Icon name="restart" />
      {pressed ? text.loading : text.newVersion}
    </button>
  );
}
