import { expect } from 'chai';
import { Problem } from '../../../../src/logic/core/Problem';
import { Random } from '../../../../src/logic/core/Random';
import { BRUSH_NAMES, brushOf } from '../../../../src/logic/maze/editor/brushes';
import { draftOf, fileOf } from '../../../../src/logic/maze/editor/Draft';
import { OPEN_FIELD, SMALL_MAZE } from '../../../../src/logic/maze/editor/starters';
import { mazeFromParameter, mazeToParameter } from '../../../../src/logic/maze/parseMaze';
import { PIECES } from '../../../../src/logic/maze/pieces';
import { fakeBrowser } from '../../../platform/storage/fakeBrowser';
import { editorIn } from './desk';

const ROOM = ['BBBBBBB', 'BCCCCCB', 'BCCPCCB', 'BCCCCCB', 'BBBBBBB'];

describe('painting a maze', () => {
  let editor;
  const tap = (brush, x, y) => (editor.choose({ brush }), editor.tap({ x, y }));
  const drag = (brush, ...cells) => {
    const [from, ...rest] = cells.map(([x, y]) => ({ x, y }));
    editor.choose({ brush });
    for (const to of rest) editor.drag(from, to);
    editor.lift();
  };
  beforeEach(async () => {
    editor = await editorIn(await fakeBrowser({}).visit());
    editor.begin('', ROOM.join('\n'));
    editor.choose({ mirror: false });
  });

  it('has a brush for every piece, and starters that can be played', () => {
    expect(PIECES.filter((piece) => !brushOf(piece))).to.eql([]);
    for (const text of [SMALL_MAZE, OPEN_FIELD]) expect(draftOf(text).maze.house).to.be.an('object');
  });

  it('a tap paints, and another gives the next kind or takes it away', () => {
    const after = (brush, taps) => Array.from({ length: taps }, () => (tap(brush, 1, 1), editor.rows[1][1]));
    expect(after('wall', 2).join('')).to.equal('BC');
    expect(after('stream', 5).join('')).to.equal('RDLU ');
    expect(after('gate', 3).join('')).to.equal('KO ');
    expect(after('chaser', 6).join('')).to.equal('1234G ');
    expect(after('burrow', 2).join('')).to.equal('7 ');
  });

  it('a drag leaves no gap however fast, and is undone as one', () => {
    drag('wall', [1, 1], [5, 1]);
    expect(editor.rows[1]).to.equal('BBBBBBB');
    editor.undo();
    expect(editor.rows).to.eql(ROOM);
    editor.redo();
    expect(editor.rows[1]).to.equal('BBBBBBB');
  });

  it('a stream flows the way of the finger, round corners too', () => {
    drag('stream', [1, 3], [1, 1], [3, 1]);
    expect(editor.rows.slice(1, 4)).to.eql(['BRRRCCB', 'BUCPCCB', 'BUCCCCB']);
  });

  it('the mirror turns a stream round, pairs burrows, and spares the start', () => {
    editor.choose({ mirror: true });
    tap('stream', 1, 1);
    tap('burrow', 1, 3);
    tap('burrow', 2, 3);
    tap('start', 5, 2);
    tap('wall', 1, 2);
    expect(editor.rows.slice(1, 4)).to.eql(['BRCCCLB', 'BBC CPB', 'B78C87B']);
  });

  it('the mirror is on for a maze that is symmetric', () => {
    editor.begin('', SMALL_MAZE);
    expect(editor.mirror).to.equal(true);
    editor.begin('', 'BBBBB\nBCCBB\nBBBBB');
    expect(editor.mirror).to.equal(false);
  });

  it('a seventh burrow changes nothing', () => {
    for (const y of [1, 3]) for (const x of [1, 2, 3, 4]) tap('burrow', x, y);
    expect([editor.rows[1], editor.rows[3]]).to.eql(['B7788CB', 'B99CCCB']);
  });

  it('a stroke from inside makes no hole in the border, and a tap on it makes a tunnel', () => {
    drag('eraser', [4, 1], [6, 1]);
    tap('eraser', 0, 3);
    expect([editor.rows[1], editor.rows[3]]).to.eql(['BCCC  B', ' CCCCC ']);
  });

  it('a second finger drops the stroke', () => {
    editor.drag({ x: 1, y: 1 }, { x: 3, y: 1 });
    expect(editor.rows[1]).to.equal('BBBBCCB');
    editor.dropStroke();
    expect([editor.rows, editor.canUndo]).to.eql([ROOM, false]);
  });

  it('a fault has its cell until it is mended, even in an indented file', () => {
    editor.begin('', `\n\n${ROOM.map((row) => `   ${row}`).join('\n')}`.replace('CPC', 'KPC'));
    expect(editor.draft.maze.kind).to.equal('mazeNoSwitch');
    expect(editor.draft.fault).to.eql({ x: 2, y: 2 });
    tap('switch', 1, 1);
    expect(editor.draft.fault).to.equal(undefined);
    expect(editor.draft.maze.coins).to.equal(11);
  });

  it('another notation stays as it was typed until it is painted on', () => {
    editor.begin('', '#####\n#P.o#\n#####');
    expect(fileOf(editor.draft)).to.equal('BBBBB\nBPCTB\nBBBBB\n');
    editor.choose({ mirror: false });
    tap('coin', 3, 1);
    expect(editor.draft.text).to.equal('BBBBB\nBPCCB\nBBBBB');
    editor.undo();
    expect(editor.draft.text).to.equal('#####\n#P.o#\n#####');
  });

  it('a run of typing is undone as one', () => {
    for (const text of ['B', 'BB', 'BBB']) editor.write(text, true);
    editor.undo();
    expect([editor.rows, editor.canUndo]).to.eql([ROOM, false]);
  });

  it('grows and shrinks inside its border, at both sides with the mirror, from 5 to 61', () => {
    editor.resizer('rows', 1)();
    editor.choose({ mirror: true });
    editor.resizer('columns', -1)();
    expect(editor.rows).to.eql(['BBBBB', 'BCCCB', 'BCPCB', 'BCCCB', 'BCCCB', 'BBBBB']);
    expect(editor.resizer('columns', -1)).to.equal(undefined);
    while (editor.resizer('columns', 1)) editor.resizer('columns', 1)();
    expect(editor.draft.maze.width).to.equal(61);
  });

  it('whatever is painted, its file and its link hold just what is shown, and undo leads back', () => {
    let sound = 0;
    for (let seed = 0; seed < 40; seed++) {
      const random = Random.stream(String(seed), 'painting');
      const cell = () => [random.below(7), random.below(5)];
      editor.begin('', ROOM.join('\n'));
      for (let step = 0; step < 25; step++) {
        editor.choose({ mirror: random.below(2) === 0 });
        const brush = random.pick([...BRUSH_NAMES, 'eraser', 'eraser', 'coin', 'coin']);
        if (random.below(2)) tap(brush, ...cell());
        else drag(brush, cell(), cell(), cell());
        const { rows, draft } = editor;
        expect(rows.map((row) => row.length)).to.eql([7, 7, 7, 7, 7]);
        expect(draftOf(fileOf(draft)).cutting.rows).to.eql(rows);
        if (draft.maze instanceof Problem) continue;
        expect(mazeFromParameter(mazeToParameter(draft.maze)).rows).to.eql(rows);
        sound++;
      }
      while (editor.canUndo) editor.undo();
      expect(editor.rows).to.eql(ROOM);
      editor.remove();
    }
    expect(sound).to.be.above(100);
  });
});
