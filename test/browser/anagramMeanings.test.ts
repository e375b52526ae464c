import { expect } from 'chai';
import { meaningOf } from '../../tools/words/meanings/committed';
import { useArcade } from './support/arcade';
import { resize, spyOnCanvasText } from './support/boards';
import { words } from './support/games';
import { CALM, cellCentre } from './support/Player';

const ROUTE = 'anagram?mode=classic&seed=meanings';
const PIECES = /\/assets\/[a-z]\.\w+\.\w+$/;

describe('Anagram’s meanings', () => {
  const arcade = useArcade();

  it('come with the reveal, and a tap on it gives those of all its words', async () => {
    const player = await arcade.player(CALM, spyOnCanvasText);
    const { board, areas } = await player.open(ROUTE, 'playing');
    const best = words().longestFamiliar(board[0]);
    await player.key('Enter');
    const painted = () => player.page.evaluate('canvasText().map(({ words }) => words)');
    await player.until(async () => (await painted()).includes(meaningOf(best[0]).text));
    await player.tap(cellCentre(areas[0], 1, 0));
    for (const word of best) await player.page.locator('dd', { hasText: meaningOf(word).text }).waitFor();
  });

  it('do not fade in with reduced motion, nor blink when the board is drawn again', async () => {
    const player = await arcade.player(CALM, spyOnCanvasText);
    const { board } = await player.open(ROUTE, 'playing');
    const { text } = meaningOf(words().longestFamiliar(board[0])[0]);
    const opacity = async () =>
      (await player.page.evaluate('canvasText()')).find((line) => line.words === text)?.opacity;
    await player.key('Enter');
    await player.until(opacity);
    await resize(player, '1920x1080');
    expect(await opacity()).to.equal(1);
  });

  it('delay nothing while they fail to load, and are tried again', async () => {
    const player = await arcade.player();
    const held = [];
    await player.page.route(PIECES, (route) => held.push(route));
    const { board } = await player.open(ROUTE, 'playing');
    await player.key('Enter');
    await player.until(() => held.length > 0);
    await player.key('Enter');
    const { board: next } = await player.until((now) => now.board[0] !== board[0]);

    await player.page.route(PIECES, (route) => route.fulfill({ body: 'cut sh' }));
    await held[0].fulfill({ body: 'cut sh' });
    await player.key('Enter');
    await player.press('Meanings');
    await player.page.getByText('The meaning did not load').first().waitFor();
    await player.key('Escape');
    await player.page.unrouteAll();
    await player.press('Meanings');
    const { text } = meaningOf(words().longestFamiliar(next[0])[0]);
    await player.page.locator('dd', { hasText: text }).waitFor();
    expect(await player.page.getByText('The meaning did not load').count()).to.equal(0);
  });
});
