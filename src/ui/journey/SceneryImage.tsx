import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { downloadPacked } from '../../platform/files/downloadPacked';

/** One of a chapter's pictures. The map works without it, so a failed download is not reported. */
export function SceneryImage({ address }: { address: string }): VNode | null {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const wanted = new AbortController();
    downloadPacked(address, { signal: wanted.signal }).then(
      (svg) => setSource(`data:image/svg+xml,${encodeURIComponent(svg)}`),
      () => undefined,
    );
    return () => wanted.abort();
  }, [address]);
  return source ? <img src={source} alt="" draggable={false} /> : null;
}
