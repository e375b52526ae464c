/** Longer than a tab waits for storage that hangs. */
const WAIT_MILLISECONDS = 3000;

/** Runs the task exactly once, and where the browser has Web Locks, while no other tab runs one. */
export async function underLock<Value>(task: () => Promise<Value>): Promise<Value> {
  let started: Promise<Value> | undefined;
  const start = (): Promise<Value> => (started ??= task());
  try {
    await navigator.locks
      .request('pentarcade', { signal: AbortSignal.timeout(WAIT_MILLISECONDS) }, start)
      // A frozen tab can hold the lock for ever. Taking it away spares every later task the same wait.
      .catch(() => started ?? navigator.locks.request('pentarcade', { steal: true }, start));
  } catch {
    // Plain HTTP has no locks, and a sandboxed frame has them but refuses every request.
  }
  return start();
}
