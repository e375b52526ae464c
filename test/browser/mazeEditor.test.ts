import { expect } from 'chai';
import fs from 'node:fs';
import { useArcade } from './support/arcade';
import { CALM, cellCentre, PHONE } from './support/Player';
import { FAKE_GAMEPAD } from './support/spies';

const DRAWN = [
  'BBBBBBBBBBB',
  'B7CCCBCCC7B',
  'BUBBCBCBBCB',
  'BUCCCCCCCCB',
  'BCBBB BBBCB',
  ' CCB G BCC ',
  'BBCBBBBBCBB',
  'BZCCCECCCZB',
  'BCBBKBKBBCB',
  'BTSCCPCCSTB',
  'BBBBBBBBBBB',
];
/** Over a switch, through the gate that it opens, past a sleeper, up a stream and into a burrow. In cells. */
const ROUTE = [
  ['left', 3],
  ['right', 1],
  ['up', 2],
  ['left', 2],
  ['up', 2],
  ['left', 2],
  ['up', 3.5],
];

describe('the drawn maze editor', () => {
  const arcade = useArcade();

  async function editorOn(device, prepare = undefined) {
    const player = await arcade.player(device, prepare);
    const { page } = player;
    await player.open('maze?mode=custom', 'setup');
    return Object.assign(player, {
      async cell(x, y, side = 11) {
        return cellCentre(await page.locator('.maze-canvas .cells').boundingBox(), side, y * side + x);
      },
      verdict: (words) => page.locator('.verdict', { hasText: words }).waitFor(),
      async rows() {
        const designs = Object.values((await player.stored())['designs/maze']?.data ?? {});
        return designs.sort((a, b) => b.changedAt - a.changedAt)[0]?.text.split('\n') ?? [];
      },
      hasRow: (y, row) => player.until(async () => (await player.rows())[y] === row),
      async openFile(buffer) {
        await player.press('Mazes');
        await page
          .locator('dialog input[type=file]')
          .setInputFiles({ name: 'board.txt', mimeType: 'text/plain', buffer });
      },
    });
  }

  /** What is seen at each turn of the route. */
  async function fly(player) {
    await player.sees('playing');
    await player.page.clock.pauseAt(await player.page.evaluate('Date.now() + 5000'));
    const seen = [(await player.snapshot()).board];
    for (const [direction, cells] of ROUTE) {
      await player.key(direction);
      await player.pass(cells * 150);
      seen.push((await player.snapshot()).board);
    }
    return seen;
  }

  it('a maze with every new piece, drawn on a phone, plays the same from there, from its file and from its link', async () => {
    const clipboard = async (context) => {
      await context.grantPermissions(['clipboard-read', 'clipboard-write']);
      await context.clock.install();
    };
    const artist = await editorOn({ ...PHONE, reducedMotion: 'reduce' }, clipboard);
    const paint = async (brush, x, y) => {
      await artist.press(brush);
      await artist.tap(await artist.cell(x, y));
    };
    await artist.press('Stream');
    await artist.fingers([await artist.cell(1, 3), await artist.cell(1, 2)]);
    await artist.verdict('no way back');
    await artist.press('Mirror');
    await artist.press('Coin');
    await artist.fingers([await artist.cell(9, 3), await artist.cell(9, 2)]);
    await artist.press('Mirror');
    await paint('Gate', 4, 8);
    await artist.verdict('This gate needs a switch');
    const mark = await artist.page.locator('.maze-canvas .fault').boundingBox();
    const [shown, gate] = [cellCentre(mark, 1, 0), await artist.cell(4, 8)];
    expect(Math.hypot(shown.x - gate.x, shown.y - gate.y)).to.be.below(1);
    await paint('Switch', 2, 9);
    await paint('Burrow', 1, 1);
    await paint('Sleeper', 1, 7);
    await paint('Echo', 5, 7);
    await artist.hasRow(7, DRAWN[7]);

    const [download] = await Promise.all([
      artist.page.waitForEvent('download'),
      artist.press('Save as board.txt'),
    ]);
    const file = fs.readFileSync(await download.path());
    expect([download.suggestedFilename(), String(file)]).to.eql(['board.txt', `${DRAWN.join('\n')}\n`]);
    await artist.press(/^Play$/);
    const drawn = await fly(artist);
    expect(drawn.at(-1)[1].indexOf('P'), 'out of the far burrow').to.equal(9);

    const reader = await editorOn(CALM, clipboard);
    await reader.openFile(file);
    await reader.hasRow(7, DRAWN[7]);
    await reader.press('Link');
    const link = await reader.page.evaluate('navigator.clipboard.readText()');
    await reader.press(/^Play$/);
    const friend = await arcade.player(CALM, clipboard);
    await friend.page.goto(link);
    expect([await fly(reader), await fly(friend)]).to.eql([drawn, drawn]);
  });

  it('keys and a gamepad paint, draw lines, pick pieces and undo', async () => {
    const player = await editorOn(CALM, (context) => context.addInitScript(FAKE_GAMEPAD));
    const keys = async (...all) => {
      for (const key of all) await player.key(key);
    };
    const pad = async (...all) => {
      for (const button of all) await player.page.evaluate(`padPress(${button})`);
    };
    await player.page.locator('.maze-canvas').focus();
    await keys('right', 'z', ' ');
    await player.hasRow(1, 'BTZCCBCCZTB');
    // Control and Z, on ЙЦУКЕН.
    await player.keyAt('я', 'KeyZ', { ctrl: true });
    await keys('b');
    await player.page.keyboard.down('Shift');
    await keys('right', 'right');
    await player.page.keyboard.up('Shift');
    await player.hasRow(1, 'BTBBBBBBBTB');
    // B, the right trigger, X, left, X.
    await pad(1, 7, 7, 2, 14, 2);
    await player.hasRow(1, 'BTC  B  CTB');
    expect(await player.page.locator('.maze-canvas [aria-live]').textContent()).to.match(
      /empty.*Line 2, column 4/,
    );
    await pad(5);
    expect(await player.page.locator(':focus').textContent()).to.equal('Draw');
  });

  it('a large maze is enlarged by Zoom or two fingers, which paint nothing', async () => {
    const player = await editorOn(PHONE);
    const wall = 'B'.repeat(41);
    const open = `B${'C'.repeat(39)}B`;
    await player.openFile(Buffer.from([wall, ...Array(39).fill(open), wall].join('\n')));
    await player.verdict('41 × 41');
    const cellSize = async () => (await player.page.locator('.maze-canvas .cells').boundingBox()).width / 41;
    await player.press('Zoom');
    await player.tap(await player.cell(30, 30, 41));
    expect(await cellSize()).to.equal(44);
    const line = (from, to) => [0, 0.5, 1].map((part) => ({ x: from + (to - from) * part, y: 300 }));
    await player.fingers(line(100, 130), line(300, 270));
    expect(await cellSize()).to.be.within(28, 34);
    await player.press('Mirror');
    await player.tap(await player.cell(30, 30, 41));
    await player.hasRow(30, `B${'C'.repeat(29)}B${'C'.repeat(9)}B`);
    await player.verdict('1,520 coins');
  });

  it('mazes are begun, named, chosen and deleted, and a reload keeps them', async () => {
    const player = await editorOn(CALM);
    const { page } = player;
    const names = async () => {
      await player.press('Mazes');
      return page.locator('dialog [role=group] button').allTextContents();
    };
    await player.tap(await player.cell(3, 3));
    await player.hasRow(3, 'BCCBCCCBCCB');
    await names();
    await player.press('Classic');
    await player.verdict('19 × 22');
    await names();
    await page.getByLabel('Name').fill('<i>Pond');
    await player.until(async () => JSON.stringify(await player.stored()).includes('Pond'));
    await player.reload('setup');
    expect(await names()).to.eql(['<i>Pond', 'My maze']);
    await player.press('Delete');
    await page.locator('dialog.ask').waitFor();
    await player.press('Delete');
    await player.verdict('11 × 11');
    expect(await page.locator('dialog [role=group] button').allTextContents()).to.eql(['My maze']);
  });
});
