import fs from 'node:fs';
import { settle } from './boards';
import { wonUpTo } from './levels';

/** These go first, since they show the records as they were stored. */
const FIRST = ['menu.ts', 'games.ts'];

/** Each file in `screens/` exports a walk through the screens of one feature. `WALK=hunts` takes only that one. */
const WALKS = [];
const files = new Set([...FIRST, ...fs.readdirSync(new URL('screens', import.meta.url)).sort()]);
for (const file of process.env.WALK?.split(',').map((name) => `${name}.ts`) ?? files)
  WALKS.push(...Object.values(await import(`./screens/${file}`)));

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
async function everyScreen(player, language, inspect) {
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
  for (const walk of WALKS) await walk({ player, open, click, dialog, look });
}

/** A walk is slow, so one serves several inspections. Resolves to their faults, a line each. */
export async function faultsOnEveryScreen(player, language, inspections) {
  const faults = new Set();
  await everyScreen(player, language, async (screen) => {
    for (const inspect of inspections)
      for (const fault of await inspect(player)) faults.add(`${screen}, ${fault}`);
  });
  return [...faults].join('\n');
}
