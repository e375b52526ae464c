// One step towards the end of each game, since random keys alone would finish few.
import { centreOf } from '../../../../src/logic/geometry/Area';
import { DIRECTIONS } from '../../../../src/logic/geometry/direction';
import { PICTURE_WIDTH } from '../../../../src/logic/spot/picture';
import { slidesFor, tilesOf, words } from '../games';
import { askedIn } from '../hunts';
import { onCopy } from '../spotByEye';

export const SKILLS = {
  async anagram(monkey) {
    const { hands, now, random } = monkey;
    const { board } = now;
    if (now.mode === 'hunt' || now.level % 4 > 0) {
      if (random.below(4) === 0) return monkey.press('.buttons button:nth-child(5)');
      const asked = random.pick(askedIn(now)).toLowerCase();
      return hands.keys([...Array(board[1].length).fill('Backspace'), ...asked, 'Enter']);
    }
    const word = random.below(4) > 0 ? (words().longestFamiliar(board[0].replace('?', ''))[0] ?? '') : '';
    await hands.keys([...Array(board[1].length).fill('Backspace'), ...word.toLowerCase(), 'Enter']);
  },

  /** Reads the differences from the save, which is quicker than finding them by eye. */
  async spot(monkey) {
    const { player, hands, now, random } = monkey;
    // Finds add time, so a marathon would last for as long as the skill does.
    if (now.mode === 'marathon' && random.below(2)) return monkey.jump(30_000);
    // A race against its own game leaves two saves of one deal.
    const [save] = Object.values(await player.stored())
      .filter(({ data }) => data?.deal?.seed === now.seed && data.state.differences)
      .sort((one, other) => other.data.revision - one.data.revision);
    if (!save || random.below(3) === 0) {
      // A level and a daily have no way to give up, so their time must run out.
      if (!now.level && now.mode !== 'daily') return monkey.press('.buttons button:nth-child(3)');
      await hands.click(centreOf(now.areas[0]));
      return monkey.jump(30_000);
    }
    await hands.keys('-'.repeat(8));
    const [area] = now.areas;
    const scale = area.width / PICTURE_WIDTH;
    for (const { x, y } of save.data.state.differences.filter(({ found }) => !found))
      await hands.click(onCopy(area, { x: x * scale, y: y * scale }));
  },

  async trigame({ hands, random }) {
    // A blocked game of gems waits for a rescue, and E ends it.
    await hands.keys([...Array.from({ length: 24 }, () => random.pick(DIRECTIONS)), 'e']);
  },

  async maze(monkey) {
    await monkey.hands.keys([monkey.random.pick(['left', 'right']), monkey.random.pick(DIRECTIONS)]);
    // In some levels, and in a maze of its own, nothing may ever catch it.
    if (['journey', 'custom'].includes(monkey.now.mode) && monkey.random.below(3) > 0)
      await monkey.hands.evaluate('monkey.gather(9000)');
    else await monkey.jump(15_000);
  },

  async taquin(monkey) {
    const { hands, now, random } = monkey;
    // The solver knows nothing of pins and twins. A daily can be given up, and a level comes here only in a try.
    if (now.mode === 'daily' && tilesOf(now).includes(NaN))
      return monkey.press('.buttons button:has(.lucide-flag)');
    if (now.mode === 'journey') return hands.keys(Array.from({ length: 6 }, () => random.pick(DIRECTIONS)));
    const slides = slidesFor(tilesOf(now), now.board[0].split(' ').length);
    if (slides.length === 0) await hands.keys(['Space']);
    await hands.keys(slides.map(({ direction }) => direction));
  },
};
