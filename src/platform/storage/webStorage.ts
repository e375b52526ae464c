/** Undefined where localStorage is denied or full. In a sandboxed frame, merely naming it throws. */
export function tryStorage<Value>(
  use: (storage: Storage) => Value,
  storage = (): Storage => localStorage,
): Value | undefined {
  try {
    return use(storage());
  } catch {
    return undefined;
  }
}
