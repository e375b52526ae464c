import { expect } from 'chai';
import fs from 'node:fs';
import collection from '../../src/games/collection';
import { FONT_SAMPLES, LANGUAGE_NAMES } from '../../src/platform/language/Locale';
import { ALPHABETS } from '../../tools/fonts/alphabets';
import { allText } from './allText';

/** Each face in the generated style sheet, with the letters that make a browser fetch it. */
const faces = [...fs.readFileSync('assets/fonts/nunito.css', 'utf8').matchAll(/{[^}]*}/g)].map(([rule]) => ({
  weight: /font-weight: (\d+)/.exec(rule)[1],
  file: /url\('\.\/(.*)'\)/.exec(rule)[1],
  letters: [...rule.matchAll(/U\+(\w+)(?:-(\w+))?/g)].flatMap(([, from, to = from]) => {
    const [first, last] = [parseInt(from, 16), parseInt(to, 16)];
    return Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
  }),
}));

/** From the source, because calling a sentence's function shows only one of its branches. */
function written(names = /\.ts$/): string {
  const files = fs.readdirSync('src/text', { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => names.test(file))
    .map((file) => fs.readFileSync(`src/text/${file}`, 'utf8'))
    .join('')
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCodePoint(parseInt(code, 16)));
}

function dates(language: string): string {
  const { format } = allText(language);
  const months = Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(2, '0'));
  return months.map((month) => format.date(`2030-${month}-01`)).join('');
}

for (const weight of ['700', '900']) {
  describe(`the font at weight ${weight}`, () => {
    const own = faces.filter((face) => face.weight === weight);
    const all = own.flatMap(({ letters }) => letters);
    const subset = own.filter(({ file }) => !file.includes('-rest-')).flatMap(({ letters }) => letters);

    it('is subset to the alphabets', () => {
      const alphabets = Object.values(ALPHABETS).flatMap((cut) => Object.values(cut));
      expect(subset, 'run `npm run fonts`').to.have.members([...new Set(alphabets.join(''))]);
    });

    it('has in its subset every letter that a language writes, and its capital', () => {
      const names = Object.entries(LANGUAGE_NAMES).map(([language, name]) => name + dates(language));
      const text = written() + names.join('');
      // Some dates have a narrow no-break space, which Nunito lacks altogether.
      const needed = new Set((text + text.toUpperCase()).replace(/[\r\n\u202f]/g, ''));
      const lacking = [...needed].filter((letter) => !subset.includes(letter));
      expect(lacking, 'add these to tools/fonts/alphabets.ts').to.eql([]);
    });

    it('is fetched, before a language is drawn, in just the faces that its games need', () => {
      const facesOf = (text: string) =>
        own.filter(({ letters }) => letters.some((letter) => text.includes(letter))).map(({ file }) => file);
      const games = collection.map(({ id }) => id).join('|');
      for (const [language, sample] of Object.entries(FONT_SAMPLES)) {
        const sentences = written(new RegExp(`^((${games})\\b.*)?${language}\\.ts$`));
        expect(facesOf(sample), language).to.eql(facesOf(sentences));
      }
    });

    it('keeps other letters for players’ names, each in one face', () => {
      expect(all).to.include.members([...'ßñøŁőğșЄўїђ']);
      expect(new Set(all).size).to.equal(all.length);
    });
  });
}
