import type { SpotWords } from './en';

export const words: SpotWords = {
  prompt: 'Klepni na rozdíl v\u00a0kterémkoli obrázku',
  pickCategory: 'Vyber si téma',
  categories: {
    finki: 'FINKI',
    nature: 'Příroda',
    animals: 'Zvířata',
    skopje: 'Skopje',
    home: 'Domov',
    travel: 'Cestování',
  },
  found: 'Nalezeno',
  zoom: 'Lupa',
  giveUp: 'Vzdát se',
  penalty: (seconds) => `−${seconds}\u00a0s`,
  miss: 'Tady nic není.',
  slowDown: 'Nadechni se a dobře se dívej…',
  foundCount: (found, all) => `Nalezeno: ${found} z\u00a0${all}.`,
  bonus: (points) => `Bonus za čas: ${points}.`,
  hinted: 'Podívej se do kroužku.',
  won: 'Máš oko jako rys!',
  gaveUp: 'Snad příště!',
  giveUpDaily: {
    title: 'Vzdát dnešní obrázek?',
    message: 'Počítá se jen první pokus.',
    yes: 'Vzdát se',
    no: 'Hledat dál',
  },
};
