import type { MeaningWords } from './en';

export const meanings: MeaningWords = {
  title: 'Значења',
  loading: 'Се бара…',
  none: 'Овој збор го нема во нашиот толковен речник.',
  failed: 'Значењето не се вчита. Провери ја врската.',
  formOf: (base: string): string => `облик од „${base}“`,
  parts: { n: 'именка', v: 'глагол', a: 'придавка', r: 'прилог' },
};
