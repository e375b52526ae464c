import { build } from 'esbuild';
import type { About } from '../../src/text/GameText';
import type { StoreLanguage } from './portals';

/** The same in every language. */
export const COLLECTION_TITLE = 'Pentarcade';

/** A game's title and text as a portal has them. Imported as it stands, the file would give the open web's. */
export async function portalAbout(game: string, language: StoreLanguage): Promise<About> {
  const { outputFiles } = await build({
    entryPoints: [`${import.meta.dirname}/../../src/text/${game}/about/${language}.ts`],
    define: { 'import.meta.onPortal': 'true' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const code = encodeURIComponent(outputFiles.map(({ text }) => text).join(''));
  return ((await import(`data:text/javascript,${code}`)) as { about: About }).about;
}

export async function titleOf(game: string | undefined, language: StoreLanguage): Promise<string> {
  return game ? (await portalAbout(game, language)).title : COLLECTION_TITLE;
}
