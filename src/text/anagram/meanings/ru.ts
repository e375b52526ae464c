import type { MeaningWords } from './en';

export const meanings: MeaningWords = {
  title: 'Значения',
  loading: 'Ищем в словаре…',
  none: 'В нашем толковом словаре этого слова нет.',
  failed: 'Значение не загрузилось. Проверьте подключение.',
  formOf: (base) => `от «${base}»`,
  parts: { n: 'сущ.', v: 'глаг.', a: 'прил.', r: 'нареч.' },
};
