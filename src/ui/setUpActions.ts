import { button } from './controls';
import { el } from './dom';
import type { SetUpContext } from './SetUpScreen';

/** Back and Play. Play is off while there is nothing to start. */
export function setUpActions({ ui, quit }: SetUpContext, play: (() => void) | undefined): HTMLElement {
  const { text } = ui.locale;
  return el(
    'div.actions',
    {},
    button({ label: text.back, icon: 'back', run: quit }),
    button({ label: text.play, icon: 'play', main: true, disabled: !play, run: () => play?.() }),
  );
}
