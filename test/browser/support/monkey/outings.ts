// Where the monkey goes besides plain games. Those that follow an ending return whether they could be made.
import { SMALL_MAZE } from '../../../../src/logic/maze/editor/starters';
import { OWN_BEST } from '../../../../src/logic/records/replays';

/** By its icon, since the language changes. */
const withIcons = (...icons) => icons.map((icon) => `button:has(.lucide-${icon})`).join();
const TEXT_TAB = '.maze-editor .toolbar > :first-child button:last-of-type';

/** Presses a button of the results, and waits for what it must lead to. */
async function fromResults(monkey, name, selector, hasArrived) {
  if (!monkey.now.outcome || ['review', 'trial'].includes(monkey.now.part)) return false;
  await monkey.showResults();
  // After a press on Play Again, the results stay while storage is read, and that press has the last word.
  await monkey.until(
    ({ settling, screen, dialog }) => !settling && (screen !== 'loading' || dialog !== 'results'),
  );
  if (monkey.now.dialog !== 'results') return false;
  let label;
  await monkey.act(name, async () => {
    label = await monkey.press(selector);
    if (label) await monkey.until(hasArrived, `"${label}" leads nowhere`);
    return label;
  });
  return Boolean(label);
}

async function keptReplays(player, game) {
  return ((await player.stored())[`replays/${game}`]?.data ?? []).filter((each) => each.game);
}

async function keptReplay({ player, now, random }, isWanted = () => true) {
  const kept = (await keptReplays(player, now.game)).filter(isWanted);
  // The last one gives way as soon as the present game is kept, unless it is a best.
  const lasting = kept.filter(({ game, contest }) => game.deal.seed === now.seed || contest);
  return lasting.length > 0 ? random.pick(lasting).id : undefined;
}

async function roamReview(monkey) {
  const { random } = monkey;
  await monkey.actAtRandom(random.below(15), 'review');
  // There is nothing to try from the end.
  if (monkey.now.part === 'review' && monkey.now.outcome)
    await monkey.act('key', () => monkey.hands.keys(['left']));
  if (monkey.now.part === 'review' && (await monkey.aim('.transport .main')))
    await monkey.act('try', () => monkey.press('.transport .main'));
  await monkey.actAtRandom(5 + random.below(15), 'trial');
  if (monkey.now.part === 'trial' && random.below(2)) await monkey.playToAnEnd();
  await monkey.actAtRandom(random.below(5), 'trial');
  if (monkey.now.part === 'trial') await monkey.act('back', () => monkey.press(withIcons('arrow-left')));
  await monkey.actAtRandom(random.below(20), 'review');
}

async function race(monkey, route, mayBeRefused = async () => false) {
  const { random } = monkey;
  await monkey.act('race', async () => {
    await monkey.follow(route);
    const { screen } = await monkey.until(({ screen, dialog }) => screen !== 'loading' || dialog);
    if (screen === 'menu' && !(await mayBeRefused()))
      throw monkey.stuck(`${route} was refused with "${await monkey.page.locator('dialog').innerText()}"`);
  });
  if (monkey.now.screen === 'menu') return;
  await monkey.actAtRandom(random.below(3), 'race');
  await monkey.begin();
  await monkey.actAtRandom(random.below(20), 'race');
  if (random.below(3) > 0) await monkey.playToAnEnd();
  // The head-to-head has Watch theirs and Send back.
  if (random.below(2)) await random.pick([review, review, challenge])(monkey);
}

async function review(monkey) {
  const isOpen = ({ screen }) => screen === 'review';
  if (!(await fromResults(monkey, 'review', withIcons('chart-line', 'eye'), isOpen))) return false;
  await roamReview(monkey);
  return true;
}

async function challenge(monkey) {
  const { hands } = monkey;
  const isOpen = ({ dialog }) => dialog === 'challenge';
  if (!(await fromResults(monkey, 'challenge', withIcons('swords'), isOpen))) return false;
  await monkey.act('copy', async () => {
    await hands.evaluate('delete monkey.copied');
    await monkey.press('.next .main');
    await monkey.player.until(() => hands.evaluate('monkey.copied'));
  });
  await race(monkey, (await hands.evaluate('monkey.copied')).split('#/')[1]);
  return true;
}

async function watch(monkey) {
  const id = await keptReplay(monkey);
  if (!id) return false;
  await monkey.act('watch', () => monkey.follow(`${monkey.now.game}?watch=${id}`));
  await roamReview(monkey);
  return true;
}

async function raceBest(monkey) {
  const id = await keptReplay(monkey, ({ contest }) => contest);
  if (!id) return challenge(monkey);
  const { game } = monkey.now;
  // The present game is kept behind its results, and may take this one's place after it has been picked.
  const isGone = async () => !(await keptReplays(monkey.player, game)).some((kept) => kept.id === id);
  await race(monkey, `${game}?race=${OWN_BEST}${id}`, isGone);
  return true;
}

/** Their number shares no factor with that of the games, so that each game meets each. */
export const OUTINGS = [challenge, review, review, watch, raceBest, review, challenge];

/** Draws at random, checks that the maze is kept, and often plays it. */
export async function editMazes(monkey) {
  const { random, hands, player } = monkey;
  const last = monkey.done + 25 + random.below(50);
  // Many a random press leads out of it.
  for (let entries = 0; entries < 4 && monkey.done < last; entries++) {
    await monkey.goHome();
    await monkey.act('edit', () => monkey.follow('maze?mode=custom'));
    // An unfinished game is resumed in its place.
    if (monkey.now.dialog === 'pause') await monkey.act('edit', () => monkey.press(withIcons('rotate-ccw')));
    if (monkey.now.dialog === 'ask') await monkey.getOn();
    await monkey.actAtRandom(last - monkey.done, 'editor');
  }
  if (monkey.now.part === 'editor' && !monkey.now.dialog) {
    await monkey.act('tool', () => monkey.press(TEXT_TAB));
    const text = await hands.evaluate('document.querySelector(".maze-editor textarea").value');
    const isKept = async () =>
      Object.values((await player.stored())['designs/maze']?.data ?? {}).some((maze) => maze.text === text);
    // The first maze is not stored until it is changed.
    if (text !== SMALL_MAZE)
      await player.until(isKept).catch(() => Promise.reject(new Error(`Lost maze: ${JSON.stringify(text)}`)));
  }
  if (random.below(3) > 0) {
    await monkey.begin();
    await monkey.actAtRandom(random.below(10));
    await monkey.playToAnEnd();
    if (monkey.now.outcome && random.below(2)) await monkey.goOnOuting();
  }
  await monkey.goHome();
}

/** A maze that the monkey has spoilt cannot be played. */
export async function mendMaze(monkey) {
  await monkey.press(TEXT_TAB);
  await monkey.page.locator('.maze-editor textarea').fill(SMALL_MAZE);
  return 'mended';
}
