import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useUi } from '../core/mount';

export interface OfferProps {
  place: 'menu' | 'settings';
}

interface OfferCode {
  Offer: FunctionComponent<OfferProps>;
}

/** src/offline.ts fills this in for a returning visitor, so no other build has the offer's code. */
export const offer: { load?: () => Promise<OfferCode | undefined> } = {};

/** The place of the offer to install, which is only for someone who has played. */
export function OfferSlot({ place }: OfferProps): VNode | undefined {
  const { lastPlayed } = useUi().settings;
  const [code, setCode] = useState<OfferCode>();
  useLayoutEffect(() => {
    if (lastPlayed) void offer.load?.().then(setCode);
  }, []);
  return code && <code.Offer place={place} />;
}
