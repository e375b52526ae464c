import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { CATEGORIES, parseChangeList, type Category, type Change } from '../../../src/logic/spot/picture';

export const ROOT = path.resolve(import.meta.dirname, '../../..');
export const SCENES = path.join(ROOT, 'tools/pictures/scenes');
export const PICTURES = path.join(ROOT, 'assets/pictures');
/** What only Spot the Difference needs: the changes and the covers. */
export const SPOT = path.join(ROOT, 'assets/spot');
export const SCRATCH = path.join(ROOT, '.scratch/pictures');

export interface Entry {
  category: Category;
  id: string;
}

/** The entries of a folder's category folders whose names end in `suffix`. */
function list(folder: string, suffix: string): Entry[] {
  return CATEGORIES.filter((category) => existsSync(path.join(folder, category))).flatMap((category) =>
    readdirSync(path.join(folder, category))
      .filter((name) => name.endsWith(suffix) && !name.startsWith('.'))
      .sort()
      .map((name) => ({ category, id: path.basename(name, suffix) })),
  );
}

export const scenes = (): Entry[] => list(SCENES, '.ts');
export const generatedPictures = (): Entry[] => list(PICTURES, '');

/** A picture's changes as they were last generated, if they have been. */
export function generatedChanges({ category, id }: Entry): Change[] {
  const file = path.join(SPOT, category, id, 'changes.json');
  return existsSync(file) ? parseChangeList(JSON.parse(readFileSync(file, 'utf8'))).changes : [];
}

export function write(file: string, content: Buffer): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, content);
  console.log(`  wrote ${path.relative(ROOT, file)}`);
}
