/** Hears of uncaught errors, but not those of a portal's scripts or an extension's, which share the window. */
export function onOwnError(listener: (error: Error) => void): void {
  const hear = (error: unknown): void => {
    if (!(error instanceof Error)) return;
    const scripts: string[] = error.stack?.match(/(?:https?|extension):\/\/\S*/g) ?? [];
    // Not the whole host, from whose root Yandex serves its SDK.
    const folder = `${location.protocol}//${location.host}${location.pathname.replace(/[^/]*$/, '')}`;
    if (scripts.length === 0 || scripts.some((script) => script.startsWith(folder))) listener(error);
  };
  addEventListener('error', ({ error }) => hear(error));
  addEventListener('unhandledrejection', ({ reason }) => hear(reason));
}
