import { PICTURE_WIDTH } from '../../../../src/logic/spot/picture';
import { GAMES, words } from '../games';
import { winLevel } from '../levels';

/** Each game's board, its results, and the dialogs over it. */
export async function gameScreens({ player, open, click, dialog, look }) {
  const { page } = player;
  await open('anagram?mode=classic&seed=picture', 'playing');
  await page.keyboard.type(words().longestFamiliar((await player.snapshot()).board[0])[0]);
  await look('anagram');
  await player.key('Enter');
  await look('anagram, after a round');
  while (!(await player.snapshot()).outcome) await player.key('Enter');
  await player.sees('results');
  await look('results of anagram');
  await open('anagram?mode=relaxed&seed=picture', 'playing');
  await look('anagram, relaxed');
  await open('maze?mode=classic', 'playing');
  await look('maze');
  await open('', 'menu');
  await click('[data-game=maze] .knob');
  await click('.modes .field button', 1);
  await player.key('Escape');
  await open('maze?mode=arcade', 'playing');
  await look('maze, in the garden');
  await open('taquin?mode=4x4', 'playing');
  await look('taquin');
  await open('taquin?mode=picture&size=5&picture=farm&seed=picture', 'playing');
  await look('taquin, with a picture');
  await open('taquin?board=1,2,0,3', 'playing');
  await player.key('left');
  await player.sees('results');
  await look('results of taquin');
  await open('taquin?mode=journey', 'setup');
  await look('map of taquin');
  for (const route of ['taquin?level=1', 'taquin?level=33', 'trigame?level=2', 'trigame?level=36']) {
    await open(route, 'playing');
    await look(route);
  }
  await open('trigame?level=12', 'playing');
  await winLevel(player);
  await look('results of a level');
  await open('taquin?level=8', 'playing');
  await winLevel(player);
  await look('results of a chapter');
  // Spot's is the one world with dark lettering.
  for (const game of ['trigame', 'spot']) {
    await open(`${game}?mode=journey`, 'setup');
    await look(`map of ${game}`);
  }
  await open('trigame?mode=endless', 'playing');
  await look('trigame, endless');
  await open('trigame?mode=gems&board=R,R,.,TL,.,.,.,.,BL', 'playing');
  await player.key('left');
  await look('trigame, gems');
  await player.key('r');
  await player.key('Enter');
  await look('trigame, a rescue');
  await player.key('Escape');
  await GAMES.trigame.finish(player);
  await player.sees('results');
  await look('results of gems');
  await open('trigame?mode=easy', 'playing');
  await GAMES.trigame.begin(player);
  await look('trigame');
  await dialog('ask before a new game', '.buttons button', 1);
  await dialog('pause', '.hud .tools button', 1, async () => {
    await dialog('help in a game', '.pause .stack button', 2);
    await dialog('settings in a game', '.pause .stack button', 4);
  });
  await open('spot?mode=classic&category=skopje', 'playing');
  await look('spot');
  // From the save, since `look` may have hidden the pictures.
  const saved = async () => (await player.stored())['save/spot'];
  await player.until(saved);
  const [{ x, y }] = (await saved()).data.state.differences;
  const [area] = (await player.snapshot()).areas;
  await player.tap({
    x: area.x + (x * area.width) / PICTURE_WIDTH,
    y: area.y + (y * area.width) / PICTURE_WIDTH,
  });
  await click('.buttons button', 2);
  await player.key('Enter');
  await player.sees('results');
  await look('results');
  await player.key('Escape');
  await look('the final board');
  await open('spot?mode=expert&category=nature&seed=picture', 'playing');
  await look('spot, expert');
}
