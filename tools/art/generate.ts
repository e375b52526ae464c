// Writes the drawn pictures into assets/: all of them, or those of the folders named, as in `npm run art taquin`.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const ASSETS = new URL('../../assets/', import.meta.url);

/** What a folder's `index.ts` exports as `files`: by path in assets/, each with its budget in gzipped bytes. */
export type ArtFiles = Record<string, [content: string | Buffer, budget: number]>;

const indexOf = (folder: string): URL => new URL(`${folder}/index.ts`, import.meta.url);
const named = process.argv.slice(2);
const folders =
  named.length > 0 ? named : readdirSync(import.meta.dirname).filter((each) => existsSync(indexOf(each)));

for (const folder of folders) {
  const { files } = (await import(indexOf(folder).href)) as { files: ArtFiles };
  for (const [name, [content, budget]] of Object.entries(files)) {
    const bytes = gzipSync(content).length;
    if (bytes > budget) throw new Error(`${name}: ${bytes} bytes gzipped, over the budget of ${budget}`);
    const file = new URL(name, ASSETS);
    mkdirSync(new URL('.', file), { recursive: true });
    writeFileSync(file, content);
    console.log(`${String(bytes).padStart(5)} of ${budget} bytes  ${name}`);
  }
}
