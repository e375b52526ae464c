// Registers the service worker, which caches every game, and lets the menu offer to install the site. Only the default
// web build has this entry.
import { install, type InstallPrompt } from './platform/page/install';
import { isReturning } from './platform/page/isReturning';
import { isOutdated, waitingVersion } from './platform/page/version';
import { offer } from './ui/menu/OfferSlot';

const POLL_MILLISECONDS = 1000;
/** Caching fetches megabytes, so it leaves the connection to the game until nothing has loaded for a while. */
const QUIET_POLLS = 5;
const LULL_MILLISECONDS = 600;

const isIdle = (): boolean =>
  window.pentarcade.snapshot().screen === 'menu' && !document.querySelector('dialog');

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
 * A tab may be taken over by another version's worker, and the host may no longer have the files that this tab has
 * yet to load. It changes version on the bare menu, where nothing is lost.
 */
async function joinCachedVersion(): Promise<void> {
  if (await isOutdated()) whenTrueFor(1, isIdle, () => location.reload());
}

/**
 * A request that meets the old worker as it stops makes Chromium start it again and put the change off. The press
 * itself may have fetched the music, so this waits for a lull.
 */
function changeTo(waiting: ServiceWorker): void {
  const reload = (): void => {
    if (isIdle()) location.reload();
  };
  const start = (): void => {
    requests.disconnect();
    // Another tab may have let it in already.
    if (waiting.state !== 'installed') reload();
    waiting.onstatechange = reload;
    waiting.postMessage('start');
  };
  let timer = setTimeout(start, LULL_MILLISECONDS);
  const requests = new PerformanceObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(start, LULL_MILLISECONDS);
  });
  requests.observe({ type: 'resource' });
}

function offerUpdates(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    const { installing, waiting, active } = registration;
    installing?.addEventListener('statechange', look);
    // The very first version waits for nothing.
    if (waiting && active) waitingVersion.offer(() => changeTo(waiting));
  };
  registration.onupdatefound = look;
  look();
}

/** The game plays on without a cache, whereas an unhandled rejection would end it. */
const carryOn = (): undefined => undefined;

function offerInstalling(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // Or the browser would put up its own banner, even over a first game.
    event.preventDefault();
    install.hold(event as InstallPrompt);
  });
  addEventListener('appinstalled', () => install.hold());
  if (isReturning(Date.now()))
    offer.load = () => import(/* webpackChunkName: "offer" */ './ui/offer/Offer').catch(carryOn);
}

const workers = availableWorkers();
if (workers) {
  offerInstalling();
  workers.addEventListener('controllerchange', () => void joinCachedVersion().catch(carryOn));
  whenTrueFor(
    // Where a worker runs, the browser has looked for a new one already.
    workers.controller ? 1 : QUIET_POLLS,
    () => window.pentarcade.snapshot().screen !== 'loading',
    () => void workers.register('service-worker.js').then(offerUpdates).catch(carryOn),
  );
}
