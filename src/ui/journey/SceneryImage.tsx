import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { downloadPacked } from '../../platform/files/downloadPacked';

/** One of a chapter's pictures. The map works without it, so a failed download is not reported. */
export function SceneryImage({ address }: { address: string }): VNode | null {
  const [source, setSource] = useState<string>();
  useEffect(() => {
    const wanted = new AbortController();
    const asAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
    downloadPacked(address, asAddress, { signal: wanted.signal }).then(setSource, () => undefined);
    return () => wanted.abort();
  }, [address]);
  return source ? <img src={source} alt="" draggable={false} /> : null;
}
