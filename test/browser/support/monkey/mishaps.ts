// What ordinary hands, tabs and networks do to a game. Each checks the one thing that it must not cost.
import { Hands } from './Hands';

const DAY = 86_400_000;

/** What a press can use up: the deal, and in Anagram the round and its verdict, under which Clear is off. */
const STAGE = `(() => {
  const { game, seed } = pentarcade.snapshot();
  const round = game === 'anagram' ? parseInt(document.querySelector('.stats dd')?.textContent) : 0;
  return { seed, step: round * 2 + Number(Boolean(document.querySelector('.buttons button[aria-disabled] .lucide-delete'))) };
})()`;

/** However many presses the action sends, they are one decision: they answer no question that they have raised. */
async function actsOnce(monkey, name, action) {
  const { hands, now } = monkey;
  const before = await hands.evaluate(STAGE);
  await action();
  const after = await hands.evaluate(STAGE);
  if (
    now.screen === 'playing' &&
    now.game === 'anagram' &&
    now.mode === 'relaxed' &&
    after.seed === before.seed &&
    after.step > before.step + 1
  )
    throw new Error(`One press (${name}) took two steps: ${JSON.stringify([before, after])}`);
  const isAtStake = now.score > 0 && !now.outcome && now.dialog !== 'ask';
  if (isAtStake && after.seed !== undefined && after.seed !== before.seed)
    throw new Error(`One press (${name}) has cost a game: ${JSON.stringify([before, after])}`);
  // The way back from a try is just where the Review has its own.
  if (now.part === 'trial' && !now.dialog && !now.outcome) {
    const { part } = await monkey.until(({ screen }) => screen !== 'loading');
    if (!['trial', 'review'].includes(part)) throw new Error(`One press (${name}) left a try and its Review`);
  }
}

export async function doublePress(monkey, anywhere) {
  const { hands, random } = monkey;
  const how = random.pick(['Enter', 'Space', 'mouse', 'finger']);
  const { x, y, label = '' } = (random.below(3) > 0 && (await monkey.aim('button'))) || anywhere;
  const press = (count) =>
    how === 'mouse'
      ? hands.click({ x, y }, count)
      : how === 'finger'
        ? hands.fingers([{ x, y }])
        : hands.keys([how]);
  // Sent together, so that a busy machine cannot part them.
  await actsOnce(monkey, `${how} ${label}`, () => Promise.all([press(1), press(2)]));
  return `${how} ${label}`;
}

export async function heldKey(monkey, key) {
  await actsOnce(monkey, key, () => monkey.hands.keys([key], 6));
  return key;
}

/** To a second before it, and then over it. */
export async function midnight(monkey) {
  const left = await monkey.hands.evaluate('new Date(Date.now()).setHours(24, 0, 0, 0) - Date.now()');
  await monkey.jump(0, (left - 1000 + DAY) % DAY);
  await monkey.jump(2000);
}

/** Plays on in another tab, closes it, and comes back or reloads. The saved game must not have gone backwards. */
export async function secondTab(monkey) {
  const { player, hands, random, now } = monkey;
  if (!now.seed || now.outcome) return 'not now';
  // A race has a save of its own, which can be on the same deal as another.
  const savesOf = async (tab) =>
    Object.entries(await tab.stored())
      .filter(([key, { data }]) => key.endsWith(`/${now.game}`) && key.includes('save/') && data?.log)
      .map(([, { data }]) => data);
  await hands.evaluate('dispatchEvent(new Event("blur")), undefined');
  const other = await monkey.newTab();
  await other.page.goto(player.page.url());
  await other.until(({ screen }) => screen !== 'loading');
  const otherHands = new Hands(await other.page.context().newCDPSession(other.page));
  if ((await otherHands.evaluate('monkey.look()')).dialog === 'pause') await otherHands.keys(['Escape']);
  await otherHands.keys(['left', 'up', 'right', 'down', ...'eat']);
  await otherHands.evaluate('dispatchEvent(new Event("blur")), undefined');
  monkey.ledger.add(await otherHands.evaluate('monkey.look()'));
  const saves = await savesOf(other);
  await other.page.close();
  player.faults.push(...other.faults.splice(0));

  await (random.below(2) ? monkey.reload() : hands.evaluate('dispatchEvent(new Event("focus")), undefined'));
  await player.until(({ screen }) => screen !== 'loading');
  for (const kept of await savesOf(player)) {
    const newer = saves.find(({ id }) => id === kept.id);
    if (newer && !kept.log.entries.startsWith(newer.log.entries))
      throw new Error(`An older position was saved over a newer: ${JSON.stringify([kept.log, newer.log])}`);
  }
  return `${saves.length} saves`;
}

/** Reloads, and one of the files that the game then asks for never comes. There must still be a way on. */
export async function stalledRequest(monkey) {
  const { page, player, random } = monkey;
  // Anagram's rare words are asked for last, and play begins without them.
  const isLate = monkey.now.game === 'anagram' && random.below(3) > 0;
  const files = isLate ? /\/words\.\w+\.bin$/ : /\/(?!main\.|offline\.)[^/]+\.\w+$/;
  const isTheGames = ({ pathname }) => files.test(pathname);
  let [toPass, stalled] = [isLate ? 0 : random.below(14), undefined];
  const answer = (route) => {
    if (toPass-- !== 0) return route.continue().catch(() => undefined);
    stalled = route;
  };
  await page.evaluate('localStorage.stalling = true');
  await page.route(isTheGames, answer);
  await monkey.reload();
  await player.until(
    async ({ screen }) => screen !== 'loading' || (await page.locator('dialog.ask').count()) > 0,
  );
  if (isLate && (await monkey.look()).seed) {
    if (monkey.now.dialog === 'pause') await monkey.hands.keys(['Escape']);
    // The rack as it lies is seldom a common word, so the move has to wait.
    const rack = (await monkey.look()).board?.[0] ?? '';
    await monkey.hands.keys([...rack.toLowerCase().replace(/[^a-z]/g, ''), 'Enter']);
  }
  // Files are still fetched behind the screen, and one that was held up from now on would never be let go.
  toPass = -1;
  await page.evaluate('localStorage.stalling = false');
  await stalled?.abort('aborted').catch(() => undefined);
  await page.unroute(isTheGames, answer);
  return stalled?.request().url().replace(/.*\//, '');
}
