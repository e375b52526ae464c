import { plural } from '../grammar/mk';
import type { SpotWords } from './en';

export const words: SpotWords = {
  prompt: 'Допри разлика на која било слика',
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
  gaveUp: 'Следниот пат!',
  giveUpDaily: {
    title: 'Ќе се откажеш од денешната слика?',
    message: 'Се брои само првиот обид.',
    yes: 'Откажи се',
    no: 'Барај уште',
  },
};
