import type { Cloud } from '../platform/storage/Cloud';
import { CloudSync } from '../platform/storage/portals/CloudSync';
import type { HomeServices } from './Services';

/** Resolves once the cloud's records have been merged, or it is clear that they will not be just now. */
export async function connectCloud(
  services: HomeServices,
  opening: Promise<Cloud | undefined>,
): Promise<void> {
  const { records, preferences, games, current, router, pause } = services;
  const cloud = await opening;
  if (!cloud) return;
  const isOpen = (id: string): boolean => {
    const { game, screen } = current.snapshot();
    return game === id && screen !== 'setup';
  };
  const sync = new CloudSync(cloud, { records, preferences, games, isOpen });
  // These listeners come after those on which the game in play saves.
  const flush = (): void => void sync.flush();
  document.addEventListener('visibilitychange', () => (document.hidden ? flush() : sync.refresh()));
  addEventListener('pagehide', flush);
  addEventListener('focus', () => sync.refresh());
  pause.onChange.add(() => sync.hurry());
  router.onChange.add(() => sync.hurry());
  await sync.firstRead;
}
