import { preferredLanguage } from '../ui/Locale';
import { explain } from '../text/explain';
import { downloadProblem } from './retry';
import type { Services } from './Services';

/** Speaks the link's language, or else the player's choice, or else the host's or the browser's. */
export async function useLanguage({ router, preferences, locale, notices, link }: Services): Promise<void> {
  const { language } = link.host.wishes;
  const usual = preferredLanguage(language ? [language] : navigator.languages);
  try {
    await locale.use(router.language ?? preferences.now.language ?? usual);
  } catch (error) {
    const problem = downloadProblem(error);
    if (!problem) throw error;
    notices.warn(explain(locale.text, problem));
  }
}
