import fs from 'node:fs';
import { PICTURE_WIDTH } from '../../../src/logic/spot/picture';
import { settle } from './boards';
import { GAMES, words } from './games';
import { winLevel, wonUpTo } from './levels';

/** Each file in `screens/` exports a walk through the screens of one feature. */
const OWN_WALKS = [];
for (const file of fs.readdirSync(new URL('screens', import.meta.url)).sort())
  OWN_WALKS.push(...Object.values(await import(`./screens/${file}`)));

const results = (count, extra) =>
  Array.from({ length: count }, (_, index) => ({
    id: `r${index}`,
    name: ['Mila', 'WWWWWWWWWWWWWWW', 'Tomáš', 'Ана', ''][index % 5],
    outcome: 'won',
    score: 1240 - index * 7,
    ticks: 4000 + index * 99,
    endedAt: 1,
    ...extra,
  }));

/** Records that make every screen as full as it gets. */
function busyRecords(today) {
  const daily = { outcome: 'won', score: 34, ticks: 900, endedAt: Date.now(), offset: 0, helped: true };
  const records = {
    settings: { name: 'Александрија' },
    daily: { [today]: { anagram: daily } },
    'rankings/anagram/classic': results(14, { score: 34, detail: 'HOMEWARDS' }),
    'rankings/spot/classic': results(14),
    'rankings/trigame/easy': results(3, { score: 104 }),
    'rankings/trigame/gems': results(3, { score: 24754, outcome: 'lost', detail: '◆ 9' }),
    'rankings/maze/classic': results(3, { score: 210 }),
    'rankings/taquin/classic': results(3, { score: 11 }),
  };
  const journeys = {
    'journey/taquin': wonUpTo(37),
    'journey/trigame': { ...wonUpTo(11), 36: { stars: 0, tries: ['a', 'b', 'c'] } },
    'times/taquin/3x3': results(12).map(({ id, ticks }) => ({ id, ticks, endedAt: 1 })),
  };
  const stored = (version, all) => Object.entries(all).map(([key, data]) => [key, { version, data }]);
  return Object.fromEntries([...stored(1, records), ...stored(2, journeys)]);
}

/** Walks through every screen in one language, by place and not by words, and calls `inspect(name)` on each. */
export async function everyScreen(player, language, inspect) {
  const { page } = player;
  // An inspection may change the font or the colours back, and the next press needs the board's new place.
  const look = async (name) => {
    await inspect(name);
    await settle(player);
  };
  const click = (selector, index = 0) => player.click(page.locator(selector).nth(index));
  const open = async (route, screen) => {
    await player.open(`?lang=${language}`, 'menu');
    await page.goto(`${player.address}#/${route}${route.includes('?') ? '&' : '?'}lang=${language}`);
    // A game that an earlier screen left unfinished is given up.
    const giveUp = page.locator('dialog.ask .actions button:nth-child(2)');
    await player.until(async (now) => {
      if (now.screen === 'paused' && (await giveUp.count())) await player.click(giveUp);
      return now.screen === screen;
    });
    await player.sees(screen);
  };
  const dialog = async (name, selector, index, inside = undefined) => {
    await click(selector, index);
    await page.locator(`dialog.${name.split(' ')[0]}`).waitFor();
    await look(name);
    await inside?.();
    await player.key('Escape');
  };

  await player.open(`?lang=${language}`, 'menu');
  await player.store(busyRecords(await page.evaluate('new Date().toLocaleDateString("sv")')));
  await player.reload('menu');
  await look('menu');
  await dialog('rankings', '.menu .tools button', 0);
  await dialog('settings', '.menu .tools button', 2, async () => {
    await dialog('backup', '.settings .actions button', 0);
    await dialog('credits', '.settings .actions button', 1);
  });
  await dialog('help', '.menu .tools button', 3);
  await dialog('daily', '.daily-bar .summary');
  await dialog('modes of TriGame', '[data-game=trigame] .knob');
  await dialog('modes of Taquin', '[data-game=taquin] .knob');
  await dialog('modes of the maze', '[data-game=maze] .knob', 0, async () => {
    await click('.more');
    await look('all modes of the maze');
  });
  await open('taquin?board=2,1,3,0', 'menu');
  await page.locator('dialog.ask').waitFor();
  await look('a bad link');
  await player.key('Escape');

  for (const route of [
    'maze?mode=practice',
    'maze?mode=custom',
    'taquin?mode=custom',
    'taquin?mode=picture',
    'spot',
  ]) {
    await open(route, 'setup');
    await look(`set-up of ${route}`);
  }
  await open('anagram', 'setup');
  await click('.first');
  await look('set-up of anagram');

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
  for (const walk of OWN_WALKS) await walk({ player, open, click, dialog, look });
}
