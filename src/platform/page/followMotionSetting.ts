import type { Preferences } from '../storage/Preferences';

/** Tells whether the player or the system asks for reduced motion, now and after each change. */
export function followMotionSetting(preferences: Preferences, apply: (reduced: boolean) => void): void {
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  const tell = (): void => apply(preferences.now.reducedMotion || system.matches);
  system.addEventListener('change', tell);
  preferences.onChange.add(tell);
  tell();
}
