import { preferredLanguage } from '../ui/Locale';
import { explain } from '../text/explain';
import { downloadProblem } from './retry';
import type { Services } from './Services';

/** Speaks the link's language, or else the player's choice, or else the browser's. */
export async function useLanguage({ router, preferences, locale, notices }: Services): Promise<void> {
  try {
    await locale.use(router.language ?? preferences.now.language ?? preferredLanguage(navigator.languages));
  } catch (error) {
    const problem = downloadProblem(error);
    if (!problem) throw error;
    notices.warn(explain(locale.text, problem));
  }
}
