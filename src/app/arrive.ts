import type { HomeServices } from './Services';
import type { Snapshot } from './Snapshot';

/** A screen that waits for the player is up. */
export function arrive({ current, loading, presses, hostLink }: HomeServices, snapshot: Snapshot): void {
  current.show({ snapshot: () => ({ ...snapshot }) });
  loading.hide();
  presses.newScreen();
  hostLink.ready();
}
