import type { Sentences } from '../../logic/core/Problem';
import type { SpotProblems } from '../../logic/spot/problems';
import { plural } from '../grammar/mk';
import { pictureNames } from '../pictures/mk';
import type { SpotWords } from './en';

const problems: Sentences<SpotProblems> = {
  badDiffs: () => '„diffs“ во врската е скратено или изменето: не одговара на сликата.',
};

const misses = (count: number): string => plural(count, { one: '# грешка', other: '# грешки' });

const ideas = {
  mirror: 'Огледало! Лево овде е десно таму.',
  torch: 'Мрак! Влечи ја ламбата, па допри во светлото.',
  turn: 'Сликата е жива. Допри што се менува!',
};

export const words: SpotWords = {
  prompt: 'Допри разлика на која било слика',
  daily: 'Допри ги сите разлики, брзо и внимателно.',
  ideas,
  pickCategory: 'Избери тема',
  categories: {
    finki: 'ФИНКИ',
    nature: 'Природа',
    animals: 'Животни',
    skopje: 'Скопје',
    home: 'Дома',
    travel: 'Патување',
  },
  found: 'Најдени',
  zoom: 'Зум',
  giveUp: 'Откажи се',
  penalty: (seconds) => `−${seconds}\u00a0сек.`,
  miss: 'Тука нема ништо.',
  slowDown: 'Земи здив и погледни убаво…',
  foundCount: (found, all) => `${plural(found, { one: 'Најдена #', other: 'Најдени #' })} од ${all}.`,
  bonus: (points) => `Бонус за време: ${points}.`,
  hinted: 'Погледни во кругот.',
  won: 'Око соколово!',
  barelyWon: 'Сите се најдени!',
  gaveUp: 'Следниот пат!',
  giveUpDaily: {
    title: 'Ќе се откажеш од денешната слика?',
    message: 'Се брои само првиот обид.',
    yes: 'Откажи се',
    no: 'Барај уште',
  },
  gain: (seconds) => `+${seconds}\u00a0сек.`,
  multiplier: 'Множител',
  marathonPrompt: 'Разликите носат време, а брзината повеќе поени!',
  pictureNumber: (number) => `Слика ${number}`,
  cleared: (count) => plural(count, { one: 'Решена # слика.', other: 'Решени # слики.' }),
  pictureComing: 'Сликата се презема…',
  pictureFailed: 'Нема слика. Нов обид…',
  nextComing: 'Сликата се вчитува. Часовникот чека.',
  nextFailed: 'Сликата не се вчита. Часовникот чека.',
  misses,
  noMisses: 'Без грешка',
  withinMisses: (count) => `најмногу ${misses(count)}`,
  toSpare: (count) => `Резерва: ${misses(count)}`,
  timeLeft: (clock) => `Уште ${clock}`,
  pictures: pictureNames,
  album: {
    title: 'Албум',
    about: 'Избери слика и побарај ги разликите што сѐ уште не се најдени.',
    found: (found, all) => `${plural(found, { one: 'Најдена #', other: 'Најдени #' })} од ${all}`,
    line: (found, all) => `Албум: ${found} од ${all} на оваа слика.`,
    failed: 'Бројките не се вчитаа. Најденото е зачувано.',
  },
  problems,
  journey: {
    chapters: [
      { name: 'Градина со скулптури', idea: 'Од три до пет разлики' },
      { name: 'Големата галерија', idea: 'Од шест до осум разлики' },
      { name: 'Сала со огледала', idea: 'Едната слика е во огледало' },
      { name: 'Музејот ноќе', idea: 'Барај со ламба' },
      { name: 'Волшебниот таван', idea: 'Слики што полека се менуваат' },
    ],
    lessons: {
      1: 'Најди што е различно и допри го!',
      2: 'Важи која било слика. Престигни ја раката!',
      3: 'Прво погледни: грешките чинат ѕвезди.',
      4: 'Сега со часовник! Заврши пред да ги мине ѕвездите.',
      6: 'Разликите се поситни. Зумирај одблиску.',
      9: 'Шест одеднаш! Барај од крај до крај.',
      17: ideas.mirror,
      25: ideas.torch,
      30: 'Мала ламба. Допир во мракот само ја мести.',
      32: 'Огледало во мрак. Со среќа!',
      33: ideas.turn,
      37: 'Многу бавно! Запомни, па погледни пак.',
      39: 'Држи ја ламбата мирно и гледај.',
    },
  },
};
