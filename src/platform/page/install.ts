import { Listeners } from '../../logic/helpers/Listeners';

/** Chromium's own, which the typings lack. */
export interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the site. It comes once and early, so src/offline.ts holds it here. */
export const install = {
  prompt: undefined as InstallPrompt | undefined,
  onChange: new Listeners(),
  hold(prompt?: InstallPrompt): void {
    this.prompt = prompt;
    this.onChange.tell();
  },
};
