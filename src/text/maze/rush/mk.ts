import type { RushWords } from './en';

export const rush: RushWords = {
  lesson: 'Следи ја трагата, лево или десно. Собирај без прекин!',
  halves: 'Половини',
  halfCleared: 'Половината е исчистена. Ќе израсне одново.',
  multiplier: (value) => `Множител ${value}.`,
  penalty: (seconds) => `−${seconds}\u00a0с`,
  caught: (seconds) => `Те фатија. Губиш ${seconds} секунди и множителот.`,
  summary: (halves, highest) => `Исчистени половини: ${halves}. Најдобар множител: ×${highest}.`,
};
