import { atMost } from '../time/atMost';

const PATIENCE_MILLISECONDS = 3000;

/** Canvas text is not redrawn when a font arrives, so wait for the subsets that these letters need. */
export async function loadFonts(letters: string): Promise<void> {
  const faces = ['700', '900'].map((weight) => document.fonts.load(`${weight} 16px Nunito`, letters));
  // The system's font is better than no game.
  await atMost(PATIENCE_MILLISECONDS, Promise.allSettled(faces));
}
