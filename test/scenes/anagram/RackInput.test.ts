import { expect } from 'chai';
import { Anagram } from '../../../src/logic/anagram/Anagram';
import { centreOf, contains } from '../../../src/logic/geometry/Area';
import { layOut } from '../../../src/objects/anagram/layout';
import { RackInput } from '../../../src/scenes/anagram/RackInput';
import { words } from '../../logic/anagram/dictionary';

const ROOM = { x: 0, y: 0, width: 900, height: 500 };
const CONFIRM = { type: 'confirm' };
const arrow = (direction) => ({ type: 'direction', direction, repeat: false });
const tapOn = (area) => ({ type: 'tap', touch: true, ...centreOf(area) });

describe('spelling from a rack', () => {
  let game, board, input, letters;
  const send = (...actions) => actions.map((action) => input.act(action, board));
  const boardOf = (layout) => ({
    layout,
    socketAt: (point) => layout.sockets.findIndex((socket) => contains(socket, point)),
    showCursor(socket) {
      this.cursor = socket;
    },
  });

  beforeEach(() => {
    game = new Anagram(Anagram.deal({ mode: 'relaxed', seed: 'rack', parameters: {} }, words), words);
    [letters] = game.board;
    board = boardOf(layOut(ROOM));
    input = new RackInput(
      (move) => game.play(move),
      (socket) => game.rack[socket],
    );
  });

  it('picks a tapped tile once, and takes it back on a tap on the answer', () => {
    const { sockets, answer, shelf } = board.layout;
    send(...[sockets[2], sockets[2], shelf, sockets[4]].map(tapOn));
    expect(game.board[1]).to.equal(letters[2] + letters[4]);
    send(tapOn(answer));
    expect(game.board[1]).to.equal(letters[2]);
  });

  it('brings the cursor with the first press, picks with the next, and hides it on typing', () => {
    send(CONFIRM, arrow('right'), CONFIRM);
    expect([board.cursor, game.board[1]]).to.eql([1, letters[1]]);
    send(
      { type: 'erase' },
      ...[false, true].map((repeat) => ({ type: 'letter', letter: letters[5], repeat })),
    );
    expect([board.cursor, game.board[1]]).to.eql([undefined, letters[5]]);
  });

  it('keeps the cursor on a board with fewer places', () => {
    send(CONFIRM, arrow('left'));
    const smaller = boardOf(layOut(ROOM, 7));
    input.showCursor(smaller);
    expect([board.cursor, smaller.cursor]).to.eql([8, 6]);
  });

  it('takes no swipe for an arrow', () => {
    expect(send({ ...arrow('left'), swipe: true })).to.eql([false]);
  });
});
