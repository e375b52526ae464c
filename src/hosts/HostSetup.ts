import type { HomeServices } from '../app/Services';
import type { GameSpec } from '../logic/catalogue/GameSpec';
import type { Host } from '../platform/host/Host';
import type { Backend } from '../platform/storage/Backend';
import type { Store } from '../platform/storage/Store';
import type { Ui } from '../ui/core/Ui';

/** The services that differ by where the game is hosted. */
interface HostServices {
  host: Host;
  store: Store;
  /** For the player's song and photos. */
  files: Backend;
  loadLeaderboards?: Ui['loadLeaderboards'];
  /** Brings in the host's saves. The first screen waits until it resolves. */
  loadSaves?: (services: HomeServices) => Promise<unknown>;
}

/**
 * What each file in this folder exports. main.ts imports `page`, and a portal's build resolves that to the portal's own
 * file, so no build holds another's code. `address` is the game's own, where it has one.
 */
export type HostSetup = (games: readonly GameSpec[], address: string | undefined) => HostServices;
