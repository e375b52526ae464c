// The ways to keep the game, and what it has stored, on the player's device.
import { tryStorage } from '../storage/webStorage';
import { install } from './install';

/** By the browser's own prompt, by hand on an iPhone or iPad, or by Firefox's permission to keep the storage. */
export type Way = 'install' | 'homeScreen' | 'persist';

const SEEN = 'pentarcade-offer-seen';

let needsPermission = false;

/** The others decide in silence. No API tells the two kinds apart: all give the permission's state as `prompt`. */
const promptsToPersist = (): boolean => navigator.userAgent.includes('Firefox/');

/** Asks for persistent storage where that shows nothing. Elsewhere it waits for the player to ask. */
export async function persistQuietly(): Promise<void> {
  if (promptsToPersist()) needsPermission = !(await navigator.storage.persisted());
  else await navigator.storage.persist();
}

export function wayToKeep(): Way | undefined {
  if (matchMedia('(display-mode: standalone)').matches) return undefined;
  if (install.prompt) return 'install';
  // Only Safari's engine has this member, and a Mac has no touch screen.
  const { standalone, maxTouchPoints } = navigator as Navigator & { standalone?: boolean };
  if (standalone === false && maxTouchPoints > 0) return 'homeScreen';
  return needsPermission ? 'persist' : undefined;
}

/** Call from a press. A prompt can be shown only once. */
export async function promptToInstall(): Promise<void> {
  const { prompt } = install;
  install.hold();
  await prompt?.prompt();
}

/** Resolves to whether the player has allowed it. */
export async function promptToPersist(): Promise<boolean> {
  needsPermission = !(await navigator.storage.persist());
  return !needsPermission;
}

export const wasOfferSeen = (): boolean => tryStorage((storage) => storage.getItem(SEEN)) !== null;

export function noteOfferSeen(): void {
  tryStorage((storage) => storage.setItem(SEEN, '1'));
}
