import { useLayoutEffect, useState } from 'preact/hooks';
import { useUi } from './mount';
import type { Ui } from './Ui';

/** What `read` gives from the records, read again whenever a dialog, another tab or device, or midnight may have changed it. */
export function useFresh<Model>(first: Model, read: (ui: Ui) => Promise<Model>): Model {
  const ui = useUi();
  const [model, setModel] = useState(first);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    const refresh = (): void => void read(ui).then(setModel);
    ui.dialogs.onChange.add(() => ui.dialogs.top ?? refresh(), signal);
    ui.records.onArrival.add(refresh, signal);
    if (ui.records.hasArrivals) refresh();
    ui.calendar.onNewDay(refresh, signal);
    document.addEventListener('visibilitychange', () => document.hidden || refresh(), { signal });
    return () => mounted.abort();
  }, []);
  return model;
}
