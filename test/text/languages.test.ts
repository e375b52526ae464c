import { expect } from 'chai';
import { allText } from './allText';

const [en, mk, cs, fr, ru] = ['en', 'mk', 'cs', 'fr', 'ru'].map(allText);

const SHARED = ['Anagram Magic', 'TriGame', 'Taquin', '3 × 3', '4 × 4', '5 × 5'];
const LANGUAGES = [
  { code: 'mk', text: mk, english: /англиски/, quoted: '„chess“', alike: [] },
  {
    code: 'cs',
    text: cs,
    english: /anglická/,
    quoted: '„chess“',
    alike: ['Album', 'Expert', 'FINKI', 'Menu', 'Skopje'],
  },
  {
    code: 'fr',
    text: fr,
    english: /anglais/,
    quoted: '«\u00a0chess\u00a0»',
    alike:
      'Album Arcade Date Expert FINKI Garage Marathon Menu Mode Modes Nature Pause Points Score Skopje Solution Zoom'.split(
        ' ',
      ),
  },
  { code: 'ru', text: ru, english: /английские/, quoted: '«chess»', alike: [] },
];
/** Functions whose result can rightly match the English one. */
const ALIKE_FUNCTIONS = ['fr points'];

/** Every string and function, by its path; a list's items are under their indexes. */
function leaves(value: unknown, path = ''): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[path, value]];
  return Object.entries(value)
    .filter(([key]) => key !== 'format')
    .flatMap(([key, child]) => leaves(child, path ? `${path}.${key}` : key));
}

const DETAILS = {
  game: 'chess',
  parameter: 'mode',
  mode: 'custom',
  place: 'save/x',
  value: 'xyz',
  choices: ['one', 'two'],
  least: 31,
  most: 32,
  limit: 61,
  minutes: 45,
  moves: 73,
  cells: 7,
  sizes: [3, 4],
  date: '2020-01-02',
  first: '2026-11-30',
  file: 'words.txt',
  kilobytes: 64,
  character: 'Q',
  level: 12,
  line: 41,
  column: 42,
};

/** What a leaf can say. Numbers stand in for words too, since both are only interpolated. */
function sayings(path: string, leaf: unknown): string[] {
  if (typeof leaf === 'string') return [leaf];
  const say = leaf as (...inputs: unknown[]) => string;
  if (path.includes('problems.')) return [say(DETAILS)];
  if (path === 'settings.unplayable') return [say('song.xyz')];
  if (path === 'reviews.maze.escape') return [say('left', 77)];
  if (/^reviews\.taquin\.(youSlid|wayOn|(looks)?(shorter|good))$/i.test(path))
    return [77, undefined].map((tile) => say({ tile, direction: 'up' }));
  const usual = [0, 1, 2, 5, 21].map((count) => say(count, 77, 88));
  if (path === 'games.anagram.answer') return [...usual, say('')];
  if (path === 'games.taquin.summary') return [...usual, say(9, 9), say(9, undefined)];
  return usual;
}

const everything = (text) =>
  leaves(text).flatMap(([path, leaf]) => sayings(path, leaf).map((said) => ({ path, said })));

function hudLabels({ games: { anagram, spot, trigame, maze, taquin }, ...text }) {
  return [
    ...[
      text.hint,
      text.undo,
      text.notRanked,
      text.newGame,
      text.best,
      text.time,
      text.name,
      text.daily.playNext,
      text.daily.playToday,
      text.daily.seeDay,
    ],
    ...[anagram.score, anagram.detail, anagram.round, anagram.shuffle, anagram.done, anagram.nextRound],
    ...[spot.found, spot.giveUp, spot.newGame, trigame.score, trigame.next],
    ...[
      maze.score,
      maze.left,
      maze.level,
      maze.lives,
      taquin.score,
      taquin.par,
      taquin.solution,
      taquin.stop,
    ],
  ];
}

for (const { code, text, english, quoted, alike } of LANGUAGES) {
  describe(`the ${code} text`, () => {
    const original = everything(en);
    const translated = everything(text);

    it('has the keys and list lengths of the English', () => {
      const shape = (strings) => leaves(strings).map(([path, leaf]) => `${path}: ${typeof leaf}`);
      expect(shape(text)).to.have.members(shape(en));
    });

    it('leaves nothing in English but names and words spelled alike', () => {
      const allowed = [...SHARED, ...alike];
      const left = translated.filter(
        ({ path, said }) =>
          original.some((other) => other.path === path && other.said === said) &&
          !allowed.includes(said) &&
          !ALIKE_FUNCTIONS.includes(`${code} ${path}`),
      );
      expect(left).to.deep.equal([]);
    });

    it('fills every blank', () => {
      expect(
        translated.filter(({ said }) => /^\s*$|undefined|NaN|#|\[object/.test(said)),
        'or add a problem’s details to DETAILS',
      ).to.deep.equal([]);
    });

    it('keeps every figure and named key of the English', () => {
      const facts = (all: typeof original, path: string) =>
        all
          .filter((one) => one.path === path)
          .flatMap(({ said }) => said.match(/\d+|\b(?:H|U|WASD)\b/g) ?? []);
      for (const [path] of leaves(en))
        expect(facts(translated, path), path).to.include.members(facts(original, path));
    });

    it('uses its own quotation marks and decimal comma', () => {
      expect(text.problems.unknownGame({ game: 'chess' })).to.contain(quoted);
      expect(text.format.number(1.5)).to.equal('1,5');
    });

    it('says that the words in Anagram are English', () => {
      expect(text.games.anagram.help.join(' ')).to.match(english);
    });

    it('fits a phone', () => {
      const longer = (limit: number, ending: string) =>
        translated.filter(({ path, said }) => path.endsWith(ending) && said.length > limit);
      expect(longer(19, '.title').filter(({ path }) => /^games\.\w+\.title$/.test(path))).to.deep.equal([]);
      expect(longer(56, '.tagline')).to.deep.equal([]);
      expect(hudLabels(text).filter((label) => label.length > 12 || /\S{11}/.test(label))).to.deep.equal([]);
    });
  });
}

describe('plurals', () => {
  it('are different in Czech for 1, 2 and 5', () => {
    const forms = (say: (count: number) => string) => [1, 2, 5].map((count) => say(count));
    expect(forms(cs.points)).to.deep.equal(['1 bod', '2 body', '5 bodů']);
    expect(forms((count) => cs.games.taquin.summary(count, undefined))).to.deep.equal([
      '1 tah',
      '2 tahy',
      '5 tahů',
    ]);
    expect(forms(cs.secondsLeft)).to.deep.equal(['Zbývá 1 sekunda', 'Zbývají 2 sekundy', 'Zbývá 5 sekund']);
    expect(forms(cs.daily.streak)).to.deep.equal(['Série: 1 den', 'Série: 2 dny', 'Série: 5 dní']);
    expect(forms(cs.games.maze.caught)).to.deep.equal([
      'Mají tě. Zbývá 1 život.',
      'Mají tě. Zbývají 2 životy.',
      'Mají tě. Zbývá 5 životů.',
    ]);
  });

  it('take the singular in Macedonian for 21 but not 11', () => {
    expect([1, 11, 21].map(mk.points)).to.deep.equal(['1 поен', '11 поени', '21 поен']);
  });

  it('are different in Russian for 1, 2 and 5, and begin again from 21', () => {
    expect([0, 1, 2, 5, 11, 12, 21, 22, 111].map(ru.points).join(', ')).to.equal(
      '0 очков, 1 очко, 2 очка, 5 очков, 11 очков, 12 очков, 21 очко, 22 очка, 111 очков',
    );
  });

  it('take the case of their preposition in Russian, and a fraction the genitive singular', () => {
    expect([2, 21].map((all) => ru.games.anagram.hunt.share(1, all))).to.eql([
      '1 из 2 слов',
      '1 из 21 слова',
    ]);
    expect([1, 1.5, 5].map(ru.racing.margin.time)).to.eql(
      ['1 секунду', '1,5 секунды', '5 секунд'].map((time) => `С отрывом в ${time}`),
    );
  });

  it('take the singular in French for 0', () => {
    expect([0, 1, 2].map(fr.points)).to.deep.equal(['0 point', '1 point', '2 points']);
  });
});

describe('no-break spaces', () => {
  it('come before French double punctuation', () => {
    expect(everything(fr).filter(({ said }) => /[^\u00a0][:;!?»]/.test(said))).to.deep.equal([]);
  });

  it('come before Russian dashes', () => {
    expect(everything(ru).filter(({ said }) => / —/.test(said))).to.deep.equal([]);
  });

  it('follow Czech one-letter prepositions', () => {
    expect(everything(cs).filter(({ said }) => /(^|\s)[kosuvz] /.test(said))).to.deep.equal([]);
  });
});

describe('Russian', () => {
  it('says on Anagram’s card that the words are English', () => {
    expect(ru.games.anagram.tagline).to.match(/английские/i);
  });

  it('has no Latin letter inside a Cyrillic word', () => {
    expect(everything(ru).filter(({ said }) => /[a-z][а-яё]|[а-яё][a-z]/i.test(said))).to.deep.equal([]);
  });
});
