import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import noticesAddress from '../../../THIRD-PARTY-NOTICES.txt';
import type { Problem } from '../../logic/core/Problem';
import { download } from '../../platform/files/download';
import { useUi } from '../core/mount';
import { Dialog } from './Dialog';

export function Credits(): VNode {
  const { text, locale, games } = useUi();
  const [notices, setNotices] = useState(text.loading);
  useEffect(() => {
    void download(noticesAddress, (file) => file.text())
      .catch((error: unknown) => locale.explain(error as Problem))
      .then(setNotices);
  }, []);
  return (
    <Dialog title={text.credits.title}>
      <p>{text.credits.originals}</p>
      <ul translate={false}>{games.map(({ original }) => original && <li>{original}</li>)}</ul>
      <p>{text.credits.thanks}</p>
      <pre lang="en" tabIndex={0}>
        {notices}
      </pre>
    </Dialog>
  );
}
