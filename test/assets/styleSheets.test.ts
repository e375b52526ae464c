// A style sheet stays once its screen has loaded it, so its names must mean nothing on any other screen.
import { expect } from 'chai';
import { readdirSync, readFileSync } from 'node:fs';

/** Their classes are for every screen. */
const SHARED = 'styles';

const filesEndingIn = (ending) =>
  readdirSync('src/ui', { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => ({ path, folder: path.split(/[/\\]/)[0], text: readFileSync(`src/ui/${path}`, 'utf8') }));
const found = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

const sheets = filesEndingIn('.css');
/** Those that make a whole selector, outside any other rule. */
const loneClasses = ({ text }) => found(text, /^\.([\w-]+)(?: \{|,)$/gm);
const classesIn = ({ text }) =>
  found(text, /\bclass=("[^"]*"|\{.*\})/g).flatMap((value) =>
    found(value, /["']([\w -]+)["']/g).flatMap((names) => names.split(' ')),
  );

describe('the style sheets', () => {
  it('give no two animations one name', () => {
    const names = sheets.flatMap(({ text }) => found(text, /@keyframes ([\w-]+)/g));
    expect(names.filter((name, index) => names.indexOf(name) !== index)).to.eql([]);
  });

  it('of one screen style no lone class that another screen uses', () => {
    const shared = sheets.filter(({ folder }) => folder === SHARED).flatMap(loneClasses);
    const screens = filesEndingIn('.tsx');
    const clashes = sheets.flatMap((sheet) =>
      loneClasses(sheet)
        .filter((name) => !shared.includes(name))
        .flatMap((name) =>
          screens
            .filter((screen) => screen.folder !== sheet.folder && classesIn(screen).includes(name))
            .map(({ path }) => `.${name} in ${sheet.path} and ${path}`),
        ),
    );
    expect(clashes).to.eql([]);
  });
});
