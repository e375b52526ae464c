import type { Backend } from './Backend';

/** A browser whose IndexedDB never answers must not hold the game up for longer than this. */
const LIMIT_MILLISECONDS = 2500;
/** The limit is counted in steps, so that a page that was busy or asleep has not used it up. */
const STEPS = 10;

/**
 * A backend whose calls reject when they take too long. While one is overdue the others reject at once,
 * so the game waits only once, and storage comes back into use as soon as it answers.
 */
export function withTimeLimit(backend: Backend, milliseconds = LIMIT_MILLISECONDS): Backend {
  const overdue = new Set<Promise<unknown>>();
  const limited = <Value>(call: () => Promise<Value>): Promise<Value> =>
    new Promise((resolve, reject) => {
      const silence = (): Error => new Error('Storage does not answer');
      if (overdue.size > 0) throw silence();
      const answer = call();
      let steps = 0;
      const timer = setInterval(() => {
        if (++steps < STEPS) return;
        clearInterval(timer);
        overdue.add(answer);
        reject(silence());
      }, milliseconds / STEPS);
      answer
        .finally(() => {
          clearInterval(timer);
          overdue.delete(answer);
        })
        .then(resolve, reject);
    });
  return {
    getItem: (key) => limited(() => backend.getItem(key)),
    setItem: (key, value) => limited(() => backend.setItem(key, value)),
    removeItem: (key) => limited(() => backend.removeItem(key)),
    keys: () => limited(() => backend.keys()),
  };
}
