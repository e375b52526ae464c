import type { About } from '../../GameText';

export const about: About = {
  title: import.meta.onPortal ? 'Letter Rabbit' : 'Anagram Magic',
  tagline: 'Devět písmen, třicet sekund. Najdi nejdelší slovo.',
  help: [
    'Slož z\u00a0devíti písmen co nejdelší slovo. Platí jen anglická slova a každé písmeno je za bod.',
    'Hraje se pět kol. V\u00a0posledním boduje jen slovo z\u00a0devíti písmen.',
    'Klepnutím na odpověď vrátíš její poslední písmeno.',
    'Při lovu táhni přes písmena a\u00a0vyplň všechna políčka.',
  ],
  keys: 'Piš písmena. Backspace jedno vrátí, Enter odpověď potvrdí.',
  modes: {
    classic: { name: 'Klasika', about: 'Třicet sekund na kolo.' },
    hunt: { name: 'Lov slov', about: 'Dvě minuty na kolo. Nejdelší slovo otevře další.', detail: 'Kola' },
    relaxed: { name: 'Pohoda', about: 'Bez časomíry a slova se ověřují už při psaní.' },
  },
  score: 'Body',
  detail: 'Nejdelší',
  rankings: 'Nejlepší hráči',
};
