import { forSeconds } from '../../grammar/ru';
import type { RushWords } from './en';

export const rush: RushWords = {
  lesson: 'По следу влево или вправо! Без пауз растёт множитель.',
  halves: 'Половины',
  halfCleared: 'Половина собрана. Она отрастёт.',
  multiplier: (value) => `Множитель ${value}.`,
  penalty: (seconds) => `−${seconds} с`,
  caught: (seconds) => `Вас поймали. Вы теряете ${forSeconds(seconds)} и множитель.`,
  summary: (halves, highest) => `Собрано половин: ${halves}. Лучший множитель: ×${highest}.`,
};
