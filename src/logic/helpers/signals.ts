// Whatever is started with an AbortSignal stops and cleans up when it aborts.

export function onAbort(signal: AbortSignal, cleanUp: () => void): void {
  if (signal.aborted) cleanUp();
  else signal.addEventListener('abort', cleanUp, { once: true });
}

/** The promise's value, unless the signal aborts first: then it throws, so the code after it never runs. */
export async function unlessAborted<Value>(
  promise: Promise<Value> | Value,
  signal: AbortSignal,
): Promise<Value> {
  let stop = (): void => undefined;
  const aborted = new Promise<undefined>((resolve) => onAbort(signal, (stop = () => resolve(undefined))));
  const value = await Promise.race([promise, aborted]).finally(() =>
    signal.removeEventListener('abort', stop),
  );
  signal.throwIfAborted();
  return value as Value;
}

/** Runs a task with a signal of its own, which aborts with the outer one or as soon as the task is over. */
export async function within<Value>(
  outer: AbortSignal,
  task: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  outer.throwIfAborted();
  const inner = new AbortController();
  outer.addEventListener('abort', () => inner.abort(outer.reason), { signal: inner.signal });
  try {
    return await unlessAborted(task(inner.signal), outer);
  } catch (error) {
    inner.abort(error);
    throw error;
  } finally {
    inner.abort();
  }
}

/** Whether it was an error that ended things, and not the player moving on. */
export const abortedByError = ({ reason }: AbortSignal): boolean =>
  reason !== undefined && (reason as Error).name !== 'AbortError';
