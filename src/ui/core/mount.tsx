import { createContext, render, type ComponentChildren, type VNode } from 'preact';
import { useContext, useLayoutEffect, useReducer } from 'preact/hooks';
import type { Settings } from '../../logic/records/settings';
import type { Strings } from '../../text/en';
import type { Ui } from './Ui';

/** With the two things that a component reads most. */
type CurrentUi = Ui & { text: Strings; settings: Readonly<Settings> };

const UiContext = createContext<CurrentUi | undefined>(undefined);

/** A component that calls this is drawn again when the language, a setting, the host or full screen changes. */
export function useUi(): CurrentUi {
  const ui = useContext(UiContext);
  if (!ui) throw new Error('Only what `mount` draws can use the UI’s services');
  return ui;
}

function UiProvider({ ui, children }: { ui: Ui; children: ComponentChildren }): VNode {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    ui.locale.onChange.add(redraw, signal);
    ui.preferences.onChange.add(redraw, signal);
    ui.host.onChange.add(redraw, signal);
    document.addEventListener('fullscreenchange', redraw, { signal });
    return () => mounted.abort();
  }, [ui]);
  const current = { ...ui, text: ui.locale.text, settings: ui.preferences.now };
  return <UiContext.Provider value={current}>{children}</UiContext.Provider>;
}

/** Draws at once, so that the result can be measured. Calling it again updates what is there; `null` clears it. */
export function mount(ui: Ui, host: Element, content: VNode | null): void {
  render(content && <UiProvider ui={ui}>{content}</UiProvider>, host);
}
