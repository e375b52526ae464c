import { points, moves } from '../grammar/mk';
import type { TriGameWords } from './en';

export const words: TriGameWords = {
  prompt: 'Повлечи или користи ги стрелките',
  next: 'Следен',
  outOf: 'од',
  shapes: {
    TL: 'горен лев триаголник',
    TR: 'горен десен триаголник',
    BR: 'долен десен триаголник',
    BL: 'долен лев триаголник',
    Y: 'жолт квадрат',
    R: 'црвен квадрат',
  },
  appeared: (shape, row, column) => `Нов ${shape} во ред ${row}, колона ${column}.`,
  joinAdvice: 'Спој два со иста боја по долгата страна',
  stuck: 'Натаму ништо не мрда.',
  won: 'Стотка!',
  full: 'Нема повеќе потези',
  summary: (score, count) => `${points(score)} во ${moves(count)}`,
};
