import type { Ui } from '../core/Ui';
import type { ButtonModel } from './Button';

/** Nothing, where the browser, the frame or the portal does not allow it. */
export function fullscreenButton({
  offersFullscreen,
  locale,
}: Ui): Required<Pick<ButtonModel, 'label' | 'icon' | 'run'>> | undefined {
  if (!offersFullscreen) return undefined;
  const toggle = (): Promise<void> =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // A browser may still refuse, as it does for a gamepad's press.
  const run = (): void => void toggle().catch(() => undefined);
  return document.fullscreenElement
    ? { label: locale.text.leaveFullscreen, icon: 'shrink', run }
    : { label: locale.text.fullscreen, icon: 'expand', run };
}
