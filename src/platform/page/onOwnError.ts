/** Hears of uncaught errors, but not those of a portal's scripts or an extension's, which share the window. */
export function onOwnError(listener: (error: Error) => void): void {
  const hear = (error: unknown): void => {
    if (!(error instanceof Error)) return;
    const hosts: string[] = error.stack?.match(/(?:https?|extension):\/\/[^/\s)]*/g) ?? [];
    if (hosts.length === 0 || hosts.includes(`${location.protocol}//${location.host}`)) listener(error);
  };
  addEventListener('error', ({ error }) => hear(error));
  addEventListener('unhandledrejection', ({ reason }) => hear(reason));
}
