import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { waitingVersion } from '../../platform/page/version';
import { Icon } from '../controls/Icon';
import { useUi } from '../core/mount';
import { useChanges } from '../core/useChanges';
import './newVersion.css';

/** Shown only while a new version waits. */
export function NewVersion(): VNode | null {
  const { text } = useUi();
  const [pressed, setPressed] = useState(false);
  useChanges(waitingVersion.onOffer);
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
