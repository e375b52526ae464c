import type { RushWords } from './en';

export const rush: RushWords = {
  lesson: 'Jdi po stopě, vlevo či vpravo. Sbírej bez přestání!',
  halves: 'Poloviny',
  halfCleared: 'Polovina je vysbíraná. Zase doroste.',
  multiplier: (value) => `Násobič ${value}.`,
  penalty: (seconds) => `−${seconds}\u00a0s`,
  caught: (seconds) => `Mají tě. Přicházíš o\u00a0${seconds} sekund a násobič.`,
  summary: (halves, highest) => `Vysbírané poloviny: ${halves}. Nejvyšší násobič: ×${highest}.`,
};
