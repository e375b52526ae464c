// Links to the real games, as people type them and as chat apps, mail and trackers pass them on.
import { expect } from 'chai';
import fc from 'fast-check';
import GAMES from '../../../src/games/collection';
import { formatRoute, matches, parseRoute } from '../../../src/logic/catalogue/route';
import { Problem } from '../../../src/logic/core/Problem';
import { mazeToParameter, parseMaze } from '../../../src/logic/maze/parseMaze';
import { dealt, KITS } from '../../kits';
import { BOARD } from '../maze/play';

const parse = (hash) => parseRoute(hash, GAMES);

/** What the player gets. */
function opened(hash) {
  const { game, language, daily, mode = game?.modes[0].id, seed = 'any', parameters } = parse(hash);
  return [game?.id, language, daily, game && dealt(game.id, { mode, seed, parameters }).rules.state];
}

function refusal(hash) {
  try {
    opened(hash);
  } catch (error) {
    expect(error).to.be.instanceOf(Problem);
    return [error.kind, error.details.parameter].join(' ').trim();
  }
  return 'opened';
}

function openAlike(links) {
  for (const [plain, others] of Object.entries(links))
    for (const other of others) it(`${other} is ${plain}`, () => expect(opened(other)).to.eql(opened(plain)));
}

describe('a link that has been passed on', () => {
  const ways = {
    'a tracker’s parameters': (link) => `${link}&utm_source=news&fbclid=a.B_c&code=1&track=2&brand=3&s=20`,
    'a second question mark': (link) => `${link}?utm_source=news&utm_medium=mail`,
    'a tracker in front': (link) => link.replace('?', '?ref=home?'),
    'HTML’s ampersands': (link) => link.replaceAll('&', '&amp;'),
    'an ampersand for its question mark': (link) => link.replace('?', '&'),
    'everything escaped': (link) => `#${encodeURIComponent(link.slice(1))}`,
    'names in capitals': (link) => link.replace(/\w+=/g, (name) => name.toUpperCase()),
    'the end of a sentence': (link) => `${link}&lang=en).`,
  };
  for (const [way, change] of Object.entries(ways)) {
    it(`deals the same in every game and mode with ${way}`, () => {
      for (const game of Object.values(KITS)) {
        for (const { id: mode } of game.modes) {
          const link = formatRoute({ game, mode, seed: 'A b?c=d&é', parameters: game.setUps?.[mode] });
          expect(opened(change(link))[3], link).to.eql(opened(link)[3]);
        }
      }
    });
  }

  openAlike({
    '#/': ['#/?utm_source=news', '#?gclid=1', '#/?lang='],
    '#/taquin': ['#/taquin?utm_source=news', '#/taquin&utm_source=news', '#/taquin?mode=', '#/taquin).'],
    '#/maze': ['#/maze?rate=5', '#/maze?races=2', '#/maze?witch=1'],
    '#/taquin?board=1,2,0,3': ['#/taquin?board=1%252C2%252C0%252C3', '#/taquin?board=1,2,0,3?ref=chat'],
  });

  it('keeps a seed exactly as it is written', () => {
    for (const seed of ['Abc.', 'why?', 'a?b=c', '(a)', 'a#b'])
      expect(parse(`#/maze?seed=${seed}`).seed).to.equal(seed);
    expect(parse('#/maze?seed=%2541').seed).to.equal('%41');
  });

  it('still names a parameter of ours that is misspelt, cut short or another game’s', () => {
    for (const link of [
      ...['taquin?mdoe=', 'taquin?sed=', 'taquin?seeds=', 'taquin?collums=', 'spot?catagory=', '?lnag='],
      ...['anagram?leters=', 'maze?board=', 'taquin?speed=', '?seed='],
    ])
      expect(refusal(`#/${link}1`), link).to.equal(`unknownParameter ${/(\w+)=/.exec(link)[1]}`);
    expect(refusal('#/taquin?mode=4x4&se')).to.equal('unknownParameter se');
  });

  it('is read, or refused with a cause, however long it is', () => {
    for (const filler of ['.', ' ', '1,', '?', '&a', '%25', '-'])
      for (const start of ['', 'maze?', 'maze?mode=custom&maze=', 'taquin?board=', '?lang=', 'maze?daily='])
        expect(() => refusal(`#/${start}${filler.repeat(50_000)}x`)).to.not.throw();
  });
});

describe('ids, languages and numbers as people or browsers write them', () => {
  openAlike({
    '#/trigame?mode=hard': ['#/TriGame?mode=Hard', '#!/tri-game/?mode=HARD%20'],
    '#/maze': ['#/coin-chase', '#/Coin%20Chase'],
    '#/maze?mode=practice&speed=50': ['#/maze?mode=practice&speed=50%', '#/maze?mode=practice&speed=+50.'],
    '#/taquin?mode=4x4': ['#/Taquin?mode=4X4', '#/taquin?mode=4+%C3%97+4'],
    '#/spot?picture=coral-reef': ['#/spot-the-difference?picture=Coral+Reef', '#/spot?picture=coral_reef'],
    '#/spot?category=finki': ['#/spot?category=FINKI'],
    '#/anagram?letters=CATERINGS': [
      '#/AnagramMagic?letters=c+a+t+e+r+i+n+g+s',
      '#/anagram?letters=CATERINGS.',
    ],
    '#/?lang=cs': ['#/?lang=CS', '#/?lang=cs-CZ', '#/?lang=cz', '#/?lang=Čeština'],
    '#/?lang=fr': ['#/?lang=fr_FR.UTF-8', '#/?lang=fr-CA,fr;q=0.9', '#/?lang=français'],
    '#/?lang=mk': ['#/?lang=mk-Cyrl-MK', '#/?lang=Македонски'],
    '#/?lang=ru': ['#/?lang=ru-RU', '#/?lang=ru_RU.UTF-8', '#/?lang=Russian', '#/?lang=Русский'],
  });

  it('a language that is not spoken is still named', () => {
    for (const tag of ['de-DE', 'frisian', '-']) expect(refusal(`#/?lang=${tag}`)).to.equal('badChoice lang');
  });

  it('a reload resumes a game whose choice was written another way', () => {
    const deal = { mode: 'classic', seed: 'a', parameters: { category: 'finki' } };
    expect(matches(deal, parse('#/spot?mode=Classic&category=FINKI'))).to.equal(true);
  });
});

describe('a position as people paste it', () => {
  const boards = (game, all) => all.map((board) => `#/${game}?board=${board}`);
  openAlike({
    '#/taquin?board=1,2,3,4,0,5,7,8,6': boards('taquin', [
      ...[
        '1 2 3/4 0 5/7 8 6',
        '1%092%093%0D%0A4%090%095%0D%0A7%098%096%0D%0A',
        '[[1, 2, 3], [4, 0, 5], [7, 8, 6]]',
      ],
      ...['1;2;3|4;_;5|7;8;6', '123405786', '123/4x5/786', '1-2-3-4-0-5-7-8-6', '1 2 3 4 - 5 7 8 6'],
      ...['1,2,3,4,,5,7,8,6', '1,2,3,4,9,5,7,8,6', '1,2,3,4,0,5,7,8,6,', '1,2,3,4,0,5,7,8,6).'],
    ]),
    '#/trigame?board=TL,Y,.,.,R,.,.,.,.': boards('trigame', [
      ...['tl y ./. r ./. . .', 'TL,Y,.,.,R,.,.,.,', 'TL,Y,,,R,,,,', 'TL Y _|_ R _|_ _ _'],
    ]),
  });

  it('a tile too few is not made up by splitting a number', () => {
    expect(refusal('#/taquin?board=1,2,3,4,5,6,7,80')).to.equal('boardSize');
  });
});

describe('our own links', () => {
  it('end in a letter or digit, whatever their last value', () => {
    const game = KITS.trigame;
    const property = fc.property(fc.string({ minLength: 1 }), (seed) => {
      const link = formatRoute({ game, seed });
      return /[a-z\d]$/i.test(link) && parse(link).seed === seed;
    });
    fc.assert(property, { seed: 1 });
    const parameters = { board: 'TL,BR,.,.,.,.,.,.,.' };
    expect(formatRoute({ game, parameters })).to.match(/[a-z]$/i);
    expect(parse(formatRoute({ game, parameters })).parameters).to.eql(parameters);
  });

  const linkTo = (text) =>
    formatRoute({ game: KITS.maze, mode: 'custom', parameters: { maze: mazeToParameter(parseMaze(text)) } });

  it('to a maze notice being cut anywhere', () => {
    for (const link of [BOARD, 'CPCC\nCC'].map(linkTo)) {
      for (let end = link.indexOf('&maze') + 2; end < link.length; end++)
        expect(refusal(link.slice(0, end)), link.slice(0, end)).not.to.equal('opened');
    }
    expect(refusal(linkTo(BOARD).slice(0, -40))).to.equal('mazeCutShort');
  });

  it('to a maze outlast mail’s wrapping, and open as release 1’s do', () => {
    const link = linkTo(BOARD);
    const old = `#/maze?mode=custom&maze=${BOARD.trim().replaceAll('\n', '-').replaceAll(' ', '.')}`;
    for (const other of [old, link.replaceAll('CCCB-', 'CC%0D%0ACB-'), `${link}).`])
      expect(opened(other)).to.eql(opened(link));
  });
});
