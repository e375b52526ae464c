import { forSeconds } from '../../grammar/ru';
import type { RushWords } from './en';

export const rush: RushWords = {
  lesson: 'Влево или вправо по следу. Ешьте без пауз\u00a0— растёт множитель!',
  halves: 'Половины',
  halfCleared: 'Половина собрана. Она отрастёт.',
  multiplier: (value) => `Множитель ${value}.`,
  penalty: (seconds) => `−${seconds} с`,
  caught: (seconds) => `Вас поймали. Вы теряете ${forSeconds(seconds)} и множитель.`,
  summary: (halves, highest) => `Собрано половин: ${halves}. Лучший множитель: ×${highest}.`,
};
