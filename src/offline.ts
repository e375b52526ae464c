// Registers the service worker, which caches every game. Only the default web build has this entry.

const POLL_MILLISECONDS = 1000;
/** Caching fetches megabytes, so it leaves the connection to the game until nothing has loaded for a while. */
const QUIET_POLLS = 5;

function whenTrueFor(polls: number, isTrue: () => boolean, act: () => void): void {
  let streak = 0;
  const timer = setInterval(() => {
    streak = isTrue() ? streak + 1 : 0;
    if (streak < polls) return;
    clearInterval(timer);
    act();
  }, POLL_MILLISECONDS);
}

function availableWorkers(): ServiceWorkerContainer | undefined {
  // A site that embeds one game has not asked its visitors to download all five.
  if (window !== top || !location.protocol.startsWith('http')) return undefined;
  try {
    return navigator.serviceWorker;
  } catch {
    // In a sandbox, even looking throws.
    return undefined;
  }
}

/**
 * A tab that opened before any worker ran may be taken over by another version's, and the host may no longer have
 * the files that this tab has yet to load. It changes version on the bare menu, where nothing is lost.
 */
async function joinCachedVersion(ownScript: string): Promise<void> {
  if (await caches.match(ownScript)) return;
  const isIdle = (): boolean =>
    window.pentarcade.snapshot().screen === 'menu' && !document.querySelector('dialog');
  whenTrueFor(1, isIdle, () => location.reload());
}

/** The game plays on without a cache, whereas an unhandled rejection would end it. */
const carryOn = (): void => undefined;

const workers = availableWorkers();
if (workers) {
  const { src } = document.currentScript as HTMLScriptElement;
  workers.addEventListener('controllerchange', () => void joinCachedVersion(src).catch(carryOn));
  whenTrueFor(
    QUIET_POLLS,
    () => window.pentarcade.snapshot().screen !== 'loading',
    () => void workers.register('service-worker.js').catch(carryOn),
  );
}

export {};
