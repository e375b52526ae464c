import { Listeners } from '../../logic/helpers/Listeners';
import { atMost } from '../time/atMost';

/** Its hash changes with that of any file which it can load. */
const MAIN_SCRIPT = /\bmain\.[\w-]+\.js/;
const PATIENCE_MILLISECONDS = 3000;
/** A host whose servers disagree about the version must not send the page round in circles. */
const BETWEEN_RELOADS_MILLISECONDS = 30_000;

/** A version that is cached and waits to take over. src/offline.ts offers it, and the menu shows it. */
export const waitingVersion = {
  start: undefined as (() => void) | undefined,
  onOffer: new Listeners(),
  offer(start: () => void): void {
    this.start = start;
    this.onOffer.tell();
  },
};

/** Whether a reload would bring another version. A network's sign-in page is none. */
export async function isOutdated(): Promise<boolean> {
  const page = await fetch(location.href, { cache: 'no-cache' });
  const script = MAIN_SCRIPT.exec(await page.text())?.[0];
  return page.ok && script !== undefined && !document.querySelector(`script[src*="${script}"]`);
}

/** For after a failed download: a new upload may have taken the file away, and then no retry can bring it. */
export async function reloadIfOutdated(signal?: AbortSignal): Promise<undefined> {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (visit?.type === 'reload' && performance.now() < BETWEEN_RELOADS_MILLISECONDS) return;
  if (!(await atMost(PATIENCE_MILLISECONDS, isOutdated())) || signal?.aborted) return;
  location.reload();
  // No complaint should flash up while the page goes.
  await new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
}
