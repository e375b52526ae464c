/** Waits for something that the game can do without. Resolves to nothing if it fails, or is not done in time. */
export function atMost<Value>(milliseconds: number, task: Promise<Value>): Promise<Value | undefined> {
  return Promise.race([
    task.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, milliseconds)),
  ]);
}
