import type { HudFrame } from './HudModel';

/** The same little room as in cramped.css. */
export const CRAMPED = matchMedia('(width < 20em), (height < 18.75em), (width < 33em) and (height < 28em)');
export const PORTRAIT = matchMedia('(orientation: portrait)');

/** The HUD's classes. A world arranges only a `roomy` HUD, so the other two are the same in every game. */
export function layoutNow(ending: HudFrame['ending']): string {
  if (ending) return `ending ${ending}`;
  if (CRAMPED.matches) return 'cramped';
  return PORTRAIT.matches ? 'roomy portrait' : 'roomy landscape';
}

export function onLayoutChange(listener: () => void): void {
  for (const query of [CRAMPED, PORTRAIT]) query.addEventListener('change', listener);
}
