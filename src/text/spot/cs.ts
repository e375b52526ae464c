import type { Sentences } from '../../logic/core/Problem';
import type { SpotProblems } from '../../logic/spot/problems';
import { plural } from '../grammar/cs';
import { pictureNames } from '../pictures/cs';
import type { SpotWords } from './en';

const problems: Sentences<SpotProblems> = {
  badDiffs: () => '„diffs“ v\u00a0odkazu je zkrácené nebo změněné: neodpovídá obrázku.',
};

const misses = (count: number): string => plural(count, { one: '# chyba', few: '# chyby', other: '# chyb' });

const ideas = {
  mirror: 'Zrcadlo! Co je tady vlevo, je tam vpravo.',
  torch: 'Tma! Táhni baterkou a klepni do světla.',
  turn: 'Ten obraz žije. Klepni na to, co se mění!',
};

export const words: SpotWords = {
  prompt: 'Klepni na rozdíl v\u00a0kterémkoli obrázku',
  daily: 'Klepni na všechny rozdíly, rychle a přesně.',
  ideas,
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
  barelyWon: 'Vše nalezeno!',
  gaveUp: 'Snad příště!',
  giveUpDaily: {
    title: 'Vzdát dnešní obrázek?',
    message: 'Počítá se jen první pokus.',
    yes: 'Vzdát se',
    no: 'Hledat dál',
  },
  gain: (seconds) => `+${seconds}\u00a0s`,
  multiplier: 'Násobitel',
  marathonPrompt: 'Nálezy přidávají čas. Rychlé násobí body!',
  pictureNumber: (number) => `Obrázek ${number}`,
  cleared: (count) => `Vyřešené obrázky: ${count}.`,
  pictureComing: 'Stahuji obrázek…',
  pictureFailed: 'Obrázek nedorazil. Zkouším znovu…',
  nextComing: 'Obrázek se načítá. Čas stojí.',
  nextFailed: 'Obrázek se nenačetl. Čas stojí.',
  misses,
  noMisses: 'Bez chyby',
  withinMisses: (count) => `nejvýš ${misses(count)}`,
  toSpare: (count) => `Rezerva: ${misses(count)}`,
  timeLeft: (clock) => `Zbývá ${clock}`,
  pictures: pictureNames,
  album: {
    title: 'Album',
    about: 'Vyber si obrázek a hledej rozdíly, které ti ještě chybějí.',
    found: (found, all) => `Nalezeno ${found} z\u00a0${all}`,
    line: (found, all) => `Album: ${found} z\u00a0${all} v\u00a0tomto obrázku.`,
    failed: 'Počty se nenačetly. O\u00a0své nálezy nepřijdeš.',
  },
  problems,
  journey: {
    chapters: [
      { name: 'Zahrada soch', idea: 'Tři až pět rozdílů' },
      { name: 'Velká galerie', idea: 'Šest až osm rozdílů' },
      { name: 'Zrcadlový sál', idea: 'Jeden obrázek je zrcadlový' },
      { name: 'Muzeum v\u00a0noci', idea: 'Hledání s\u00a0baterkou' },
      { name: 'Kouzelná půda', idea: 'Obrazy, které se pomalu mění' },
    ],
    lessons: {
      1: 'Najdi, co se liší, a klepni na to!',
      2: 'Platí oba obrázky. Předběhneš mou ruku?',
      3: 'Nejdřív se dívej: chyby stojí hvězdy.',
      4: 'Teď na čas! Stihni to, než mine hvězdy.',
      6: 'Změny jsou menší. Přibliž si je lupou.',
      9: 'Šest najednou! Hledej od kraje ke kraji.',
      17: ideas.mirror,
      25: ideas.torch,
      30: 'Malá baterka. Klepnutí do tmy ji jen přesune.',
      32: 'Zrcadlo potmě. Hodně štěstí!',
      33: ideas.turn,
      37: 'Tak pomalu! Zapamatuj si ho a podívej se znovu.',
      39: 'Drž baterku v\u00a0klidu a dívej se.',
    },
  },
};
