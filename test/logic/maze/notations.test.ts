import { expect } from 'chai';
import { parseMaze } from '../../../src/logic/maze/parseMaze';
import { BOARD, open, refusal } from './play';

/** The classic maze with other characters for B, C, T, P and G. */
const written = (marks) => BOARD.replace(/[BCTPG]/g, (letter) => marks['BCTPG'.indexOf(letter)]);
const withDoor = (text, door) => text.replace(/^((?:.*\n){8}.{9}) /, `$1${door}`);

const NOTATIONS = {
  'Berkeley’s': written('%.oPG'),
  'hashes and a door': withDoor(written('#.*@G'), '-'),
  'crosses and underscores': withDoor(written('X.O<M'), '=').replaceAll(' ', '_'),
  'W for walls': withDoor(written('W.@P1'), 'D'),
  'S for the start': written('#.oSH'),
  'blocks and middle dots': written('█·●PG'),
  'lines and corners': written('|.oPG').replace(/\|\|(\|+)/g, (_, rest) => `+${'-'.repeat(rest.length)}+`),
  'hashes round our letters': written('#CTPG'),
  'our bricks round dots': written('B.oPG'),
  'a program’s strings': written('#.oPG').replace(/.+/g, '    "$&", // a row').trimStart(),
};

const SAVED = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'lone CR': (text) => text.replaceAll('\n', '\r'),
  'Unicode line ends': (text) => text.replaceAll('\n', '\u2028'),
  'two byte-order marks': (text) => `\uFEFF\uFEFF${text}`,
  'DOS’s end mark': (text) => `${text}\x1a`,
  'lower case': (text) => text.toLowerCase(),
  'blank lines': (text) => `\n \n${text}\n\t\n`,
  'trailing spaces stripped': (text) => text.replace(/ +$/gm, ''),
  'trailing blanks added': (text) => text.replaceAll('\n', ' \t\n'),
  'an indent': (text) => text.replace(/^/gm, '\t '),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00A0'),
};

describe('a maze in another notation', () => {
  for (const [name, text] of Object.entries({ ours: BOARD, ...NOTATIONS })) {
    it(`${name}: is the same maze however it was saved`, () => {
      const { rows } = parseMaze(BOARD);
      expect(parseMaze(text).rows).to.eql(rows);
      for (const [way, save] of Object.entries(SAVED)) expect(parseMaze(save(text)).rows, way).to.eql(rows);
    });
  }

  it('can be as small as a corridor', () => {
    expect(parseMaze('#####\n#P..#\n#####').rows).to.eql(['BBBBB', 'BPCCB', 'BBBBB']);
  });

  it('can mark each ghost, and the house is where one of them has a room', () => {
    const maze = parseMaze(
      '%%%%%%%%%%\n%o..G...o%\n%.%%  %%.%\n%.%GG G%.%\n%.%%%%%%.%\n%...P....%\n%%%%%%%%%%',
    );
    expect(maze.house.room).to.have.members([24, 25, 33, 34, 35, 36]);
    expect(open('custom', { maze: maze.rows.join('-') }).state.cells).not.to.match(/G/);
  });

  it('with no room for its ghosts starts them at a mark that is away from the hero', () => {
    expect(parseMaze('%%%%%%%%%%%\n%GP......G%\n%%%%%%%%%%%').house.home).to.equal(20);
  });

  it('gains no lane outside its wall from a row that is too long', () => {
    const maze = parseMaze('#######\n#..P..##\n .###.\n#.....#\n#######');
    expect(maze.rows).to.eql(['BBBBBBBB', 'BCCPCCBB', ' CBBBC  ', 'BCCCCCBB', 'BBBBBBBB']);
  });

  for (const [fault, [text, expected]] of Object.entries({
    'an unknown character': ['\r\n  #####\r\n  #P.?#', 'mazeCharacter 3 6'],
    'one of our letters that may mean something else': ['#####\n#P.B#\n#####', 'mazeCharacter 2 4'],
    'a stray mark among our letters': ['BBBBB\nBC.CB\nBBBBB', 'mazeCharacter 2 3'],
    'a fault within quotation marks': ['"#####",\n\t  "#P#.#",\n"#####"', 'mazeUnreachableCoin 2 8'],
    'two starts': ['#P.P#', 'mazeTwoStarts 1 4'],
    'no coins': ['####\n#P #\n####', 'mazeNoCoins 1 1'],
    'ghosts that are all walled in': ['#P.#GG#', 'mazeNoRoom 1 5'],
    '62 columns': ['#'.repeat(62), 'mazeTooBig 1 62'],
  })) {
    it(`is refused with its place for ${fault}`, () => expect(refusal(text)).to.equal(expected));
  }

  it('is refused when it is one long line', () => {
    for (const filler of [' ', '"', '#', '\r', '\x1a'])
      expect(refusal(`${filler.repeat(65000)}?`)).to.match(/^maze/);
  });
});
