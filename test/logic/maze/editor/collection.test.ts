import { expect } from 'chai';
import { MOST_MAZES } from '../../../../src/logic/maze/editor/Collection';
import { SMALL_MAZE } from '../../../../src/logic/maze/editor/starters';
import { fakeBrowser } from '../../../platform/storage/fakeBrowser';
import { fixture } from '../../../releases/play';
import { exportFrom, importInto } from '../../records/sample';
import { editorIn, SLOT } from './desk';

const maze = (middle) => `BBBBBB\nBPC${middle}CB\nBBBBBB`;
const device = (records = {}) => fakeBrowser(records).visit();
const kept = async (tab) => (await editorIn(tab)).collection.mazes.map(({ name, text }) => [name, text]);
const copy = async (from, to) => importInto(to, await exportFrom(from));

describe('the player’s own mazes', () => {
  it('keeps every change at once, even a wrong one, and opens with the last', async () => {
    const tab = await device();
    const editor = await editorIn(tab);
    editor.begin('One', maze('C'));
    editor.begin('Two', maze('T'));
    editor.write(maze('?'));
    editor.rename('<b>Два</b>');
    expect(await kept(tab)).to.eql([
      ['<b>Два</b>', maze('?')],
      ['One', maze('C')],
    ]);
    expect((await editorIn(tab)).draft.text).to.equal(maze('?'));
  });

  it('stores nothing until the first maze is changed, and gives it back for an emptied one', async () => {
    const tab = await device();
    const editor = await editorIn(tab);
    expect(await tab.store.read(SLOT)).to.equal(undefined);
    editor.write(' ');
    expect((await editorIn(tab)).draft.text).to.equal(SMALL_MAZE);
  });

  it('keeps the last text in place of a huge one', async () => {
    const tab = await device();
    const editor = await editorIn(tab);
    editor.write(maze('C'));
    editor.write('B'.repeat(100_001));
    expect(await kept(tab)).to.eql([['', maze('C')]]);
  });

  it('keeps both results where two tabs change one maze', async () => {
    const tab = await device();
    const first = await editorIn(tab);
    first.begin('Ours', maze('C'));
    const second = await editorIn(tab);
    first.write(maze('T'));
    second.write(maze('Z'));
    expect(await kept(tab)).to.have.deep.members([
      ['Ours', maze('T')],
      ['Ours', maze('Z')],
    ]);
  });

  it('carries a change and a deletion to another device, whose clock is far ahead', async () => {
    const [phone, laptop] = [await device(), await device()];
    const there = await editorIn(laptop, 9e12);
    there.begin('Changed', maze('C'));
    there.begin('Deleted', maze('T'));
    const old = await exportFrom(laptop);
    await importInto(phone, old);
    const here = await editorIn(phone);
    here.remove();
    here.write(maze('Z'));
    await copy(phone, laptop);
    await importInto(phone, old);
    for (const tab of [phone, laptop]) expect(await kept(tab)).to.eql([['Changed', maze('Z')]]);
  });

  it('keeps a change that a deletion elsewhere had not seen', async () => {
    const [phone, laptop] = [await device(), await device()];
    const here = await editorIn(phone);
    here.begin('Mine', maze('C'));
    await copy(phone, laptop);
    here.write(maze('T'));
    (await editorIn(laptop, 9e12)).remove();
    await copy(laptop, phone);
    expect(await kept(phone)).to.eql([['Mine', maze('T')]]);
  });

  it(`begins no more than ${MOST_MAZES}, but an import drops none`, async () => {
    const [phone, laptop] = [await device(), await device()];
    const editor = await editorIn(phone);
    const begun = Array.from({ length: MOST_MAZES + 1 }, () => editor.begin('', maze('C')));
    expect(begun.indexOf(false)).to.equal(MOST_MAZES);
    (await editorIn(laptop)).begin('', maze('T'));
    await copy(laptop, phone);
    expect(await kept(phone)).to.have.length(MOST_MAZES + 1);
  });

  it('opens a file that it has already, and adds one that it has not', async () => {
    const editor = await editorIn(await device());
    editor.begin('Mine', maze('C'));
    editor.take('New', maze('T'));
    editor.take('Again', `${maze('C').replaceAll('\n', '\r\n')}\r\n`);
    expect([editor.maze.name, editor.collection.mazes.length]).to.eql(['Mine', 2]);
  });

  it('takes in the text that release 1 remembered, until that is deleted', async () => {
    const tab = await device();
    const editor = await editorIn(tab, 1000, maze('T'));
    expect(editor.draft.text).to.equal(maze('T'));
    editor.remove();
    expect((await editorIn(tab, 1000, maze('T'))).collection.mazes).to.eql([]);
  });

  it('opens the record that a browser stored in format version 2', async () => {
    const tab = await device(fixture('v2/mazes').records);
    const { collection, draft } = await editorIn(tab);
    expect(collection.mazes.map(({ name }) => name)).to.eql(['Бара', '']);
    expect(draft.maze.rows.slice(1, 5)).to.eql(['B7CCCSCCC7B', 'BCBBBCBBBCB', 'BCCKBCBKCCB', 'BRRRCCCLLLB']);
    expect(tab.faults).to.eql([]);
  });
});
