// Splits Nunito into the letters that the games use and the rest, and writes assets/fonts/. A browser fetches only
// the faces that the text on screen needs, so the rest loads only for such text as a player's name.
// Nunito's licence, the OFL, reserves no name, so a subset may keep it.
import fs from 'node:fs';
import opentype from 'opentype.js';
import subsetFont from 'subset-font';
import { ALPHABETS } from './alphabets';

const FOLDER = 'assets/fonts';
const WEIGHTS = [700, 900];
const OPTIONS = {
  // What a browser applies unasked. The figures are all of one width without any feature.
  keepFeatures: ['kern', 'liga', 'ccmp', 'mark', 'mkmk'],
  // The licence's address. The copyright notice is always kept.
  preserveNameIds: [14],
  // It describes the family's weights to a font menu.
  dropTables: ['STAT'],
};

const original = (script: string, weight: number, format: string): Buffer =>
  fs.readFileSync(`node_modules/@fontsource/nunito/files/nunito-${script}-${weight}-normal.${format}`);

function codesIn(script: string, weight: number): number[] {
  const { glyphs } = opentype.parse(new Uint8Array(original(script, weight, 'woff')).buffer);
  const codes = Array.from({ length: glyphs.length }, (_, index) => glyphs.get(index).unicodes).flat();
  return codes.filter((code) => code >= 32).sort((one, other) => one - other);
}

/** Sorted codes as runs: U+20-7e, U+a0. */
function unicodeRange(codes: number[]): string {
  const firsts = codes.filter((code) => !codes.includes(code - 1));
  const lasts = codes.filter((code) => !codes.includes(code + 1));
  const ends = firsts.map((first, index) => [...new Set([first, lasts[index] ?? first])]);
  return ends.map((run) => `U+${run.map((code) => code.toString(16)).join('-')}`).join(', ');
}

/** Writes one face's file, and returns its rule. */
async function writeFace(name: string, script: string, weight: number, codes: number[]): Promise<string> {
  const file = `nunito-${name}-${weight}.woff2`;
  const font = await subsetFont(original(script, weight, 'woff2'), String.fromCodePoint(...codes), OPTIONS);
  fs.writeFileSync(`${FOLDER}/${file}`, font);
  return `@font-face {
  font-family: Nunito;
  font-weight: ${weight};
  font-display: swap;
  src: url('./${file}');
  unicode-range: ${unicodeRange(codes)};
}`;
}

fs.rmSync(FOLDER, { recursive: true, force: true });
fs.mkdirSync(FOLDER);
const rules = ['/* Written by `npm run fonts`. Nunito’s licence is in THIRD-PARTY-NOTICES.txt. */'];
for (const weight of WEIGHTS) {
  // No two ranges may overlap, or `document.fonts.load` would fetch both faces.
  const taken: number[] = [];
  for (const [script, faces] of Object.entries(ALPHABETS)) {
    const codes = codesIn(script, weight).filter((code) => !taken.includes(code));
    for (const [name, alphabet] of Object.entries(faces)) {
      const used = codes.filter((code) => alphabet.includes(String.fromCodePoint(code)));
      taken.push(...used);
      rules.push(await writeFace(name, script, weight, used));
    }
    const rest = codes.filter((code) => !taken.includes(code));
    taken.push(...rest);
    rules.push(await writeFace(`${script}-rest`, script, weight, rest));
  }
}
fs.writeFileSync(`${FOLDER}/nunito.css`, `${rules.join('\n\n')}\n`);
