import type { Locale } from '../../platform/language/Locale';

/** The loading screen, which index.html draws before any script runs. */
export class Loading {
  constructor(
    private readonly element: HTMLElement,
    private readonly locale: Locale,
  ) {}

  show(fraction: number): void {
    // The page's own advice to reload is for when the game has not started.
    this.element.querySelector('.stalled')?.remove();
    const bar = this.element.querySelector<HTMLElement>('[role=progressbar]');
    bar?.style.setProperty('--done', String(Math.max(0.1, fraction)));
    bar?.setAttribute('aria-valuenow', String(Math.round(fraction * 100)));
    bar?.setAttribute('aria-label', this.locale.text.loading);
    this.element.hidden = false;
  }

  hide(): void {
    this.element.hidden = true;
    this.element.classList.add('later');
  }
}
