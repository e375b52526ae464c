import { downloadProblem } from '../platform/files/download';
import { preferredLanguage } from '../platform/language/Locale';
import { reloadIfOutdated } from '../platform/page/version';
import type { HomeServices } from './Services';

/** Speaks the link's language, or else the player's choice, or else the host's or the browser's. */
export async function useLanguage(services: HomeServices): Promise<void> {
  const { router, preferences, locale, notices, hostLink, browserLanguages } = services;
  const { language } = hostLink.host.state;
  const usual = preferredLanguage(language ? [language] : browserLanguages);
  try {
    await locale.use(router.language ?? preferences.now.language ?? usual);
  } catch (error) {
    const problem = downloadProblem(error);
    if (!problem) throw error;
    await reloadIfOutdated();
    notices.warn(locale.explain(problem));
  }
}
