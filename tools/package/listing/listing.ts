import games from '../../../src/games/collection';
import { boardsToMake } from '../../../src/platform/host/yandex/boardsToMake';
import { portalAbout } from '../portalAbout';
import type { Portal, StoreLanguage } from '../portals';
import { fieldsOf, type Fields } from './fields';

const LANGUAGE_NAMES: Record<StoreLanguage, string> = { en: 'English', ru: 'Russian' };

const DECLARATION = `The code, graphics, levels, music, sounds, text and translations are model-made, with generative AI, as are \
the covers and this description. No model runs during play. THIRD-PARTY-NOTICES.txt credits what is not: the libraries, \
the font, the icons, some props in the pictures, and the dictionary.`;

const section = (heading: string, body: string): string => `== ${heading} ==\n\n${body}\n`;

/** The fields of this portal's form, each filled in. */
function formOf({ form }: Portal, fields: Fields): [name: string, text: string][] {
  return Object.entries(form).map(([name, parts]) => [name, parts.map((part) => fields[part]).join('\n\n')]);
}

async function leaderboards(game: string | undefined, language: StoreLanguage): Promise<string> {
  const packaged = games.filter(({ id }) => !game || id === game);
  const described = await Promise.all(
    packaged.map(async ({ id, modes }) => ({ id, modes, text: await portalAbout(id, language) })),
  );
  const rows = boardsToMake(described, ({ text }) => text).map(
    ({ name, type, sortOrder, title }) =>
      `${name.padEnd(18)}${type.padEnd(9)}${sortOrder.padEnd(12)}${title}`,
  );
  return ['Technical name    Type     Order       Display name', ...rows].join('\n');
}

/** All that there is to paste into a portal's form, as plain text. */
export async function listing(portal: Portal, game?: string): Promise<string> {
  const sections: string[] = [];
  for (const language of portal.languages) {
    const add = (name: string, text: string): number =>
      sections.push(section(`${name} (${LANGUAGE_NAMES[language]})`, text));
    for (const [name, text] of formOf(portal, await fieldsOf(game, language))) add(name, text);
    if (portal.wantsBoards)
      add('Leaderboards to make, with no decimal places', await leaderboards(game, language));
  }
  return [...sections, section('If the form asks about AI', DECLARATION)].join('\n');
}
