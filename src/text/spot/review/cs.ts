import { format, plural } from '../../grammar/cs';
import type { SpotReviewWords } from './en';

const seconds = (count: number): string => `${format.number(count)}\u00a0s`;
const wrongTaps = (count: number): string =>
  plural(count, { one: '# chyba', few: '# chyby', other: '# chyb' });

export const cs: SpotReviewWords = {
  themes: {
    blank: 'Dobře se schovaly',
    hasty: 'Nejdřív se dívej',
    oneShort: 'Jeden unikl',
    unfinished: 'Několik uniklo',
    helped: 'S\u00a0malou pomocí',
    stuck: 'Jeden tvrdý oříšek',
    quick: 'Ostříží zrak',
    steady: 'Trpělivé hledání',
  },
  kinds: {
    gone: 'Něco zmizelo',
    mirrored: 'Míří to na druhou stranu',
    swapped: 'Je tam něco jiného',
    resized: 'Liší se velikost',
    part: 'Liší se detail',
    count: 'Liší se počet',
    recoloured: 'Liší se barva',
  },
  run: (count) =>
    plural(count, { one: '# hotový obrázek', few: '# hotové obrázky', other: '# hotových obrázků' }),
  found: 'nalezeno',
  none: 'Každou změnu vidíš v\u00a0obou podobách.',
  wrongCost: (count, lost) => `${wrongTaps(count)}: ztráta ${seconds(lost)}.`,
  wrongShare: (wrong, all) => `Klepnutí vedle: ${wrong} z\u00a0${all}.`,
  slowest: (number, took) => `Jen ${number}. nález trval ${seconds(took)}.`,
  drought: (took) => `Na konci ${seconds(took)}\u00a0bez nálezu.`,
  pace: (each) => `V\u00a0průměru ${seconds(each)}\u00a0na nález.`,
  wrongTaps: (count) => (count === 0 ? 'Bez chyby' : wrongTaps(count)),
  hints: (count) => plural(count, { one: '# nápověda', few: '# nápovědy', other: '# nápověd' }),
  missedTitle: 'Přehlédnuto',
  findsTitle: 'Popořadě',
  next: 'Další tip',
  find: (number, took) => `${number}. nález trval ${seconds(took)}`,
  hint: 'Nápověda',
  hinted: 'Pomohla nápověda.',
  wrong: 'Klepnutí vedle',
  near: 'Těsně: rozdíl je hned vedle.',
  same: 'Tady jsou oba obrázky stejné.',
  missed: (number, all) => (all > 1 ? `Přehlédnuto: ${number} z\u00a0${all}` : 'Jediný přehlédnutý'),
  searching: (left) => `Zbývá najít: ${left}`,
};
