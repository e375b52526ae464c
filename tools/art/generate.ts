// Writes the menu cards, the How to play diagrams, the small shared pictures and the app's icons into assets/.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as anagram from './anagram';
import { installable } from './installable';
import * as maze from './maze';
import { icon, spark } from './shared';
import * as spot from './spot';
import * as taquin from './taquin';
import * as trigame from './trigame';

const ASSETS = new URL('../../assets/', import.meta.url);

type Files = Record<string, string | Buffer>;

/** Writes the files, unless together they would cost a player more than `budget` bytes. */
function write(files: Files, budget: number): void {
  const names = Object.keys(files).join(', ');
  const bytes = Object.values(files).reduce((total, content) => total + gzipSync(content).length, 0);
  if (bytes > budget) throw new Error(`${names}: ${bytes} bytes gzipped, over the budget of ${budget}`);
  for (const [name, content] of Object.entries(files)) {
    const file = new URL(name, ASSETS);
    mkdirSync(new URL('.', file), { recursive: true });
    writeFileSync(file, content);
  }
  console.log(`${String(bytes).padStart(5)} of ${budget} bytes  ${names}`);
}

write(
  {
    'anagram/card.svg': anagram.card,
    'trigame/card.svg': trigame.card,
    'maze/card.svg': maze.card,
    'taquin/card.svg': taquin.card,
  },
  9000,
);

const singles: Files = {
  'maze/card-lantern.svg': maze.lanternCard,
  'anagram/rabbit.svg': anagram.rabbit,
  'shared/spark.svg': spark,
  'shared/icon.svg': icon,
  'anagram/help.svg': anagram.help,
  'spot/help.svg': spot.help,
  'trigame/help.svg': trigame.help,
  'maze/help.svg': maze.help,
  'maze/help-lantern.svg': maze.lanternHelp,
  'taquin/help.svg': taquin.help,
};
for (const [name, content] of Object.entries(singles)) write({ [name]: content }, 3000);

write(await installable(icon), 30000);

const pond = readFileSync(new URL('spot/animals/forest-pond/picture.avif', ASSETS));
const SPOT_BUDGET = 5500;
write({ 'spot/card.avif': await spot.card(pond, SPOT_BUDGET) }, SPOT_BUDGET);
