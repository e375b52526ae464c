import { points, moves } from '../grammar/cs';
import type { TriGameWords } from './en';

export const words: TriGameWords = {
  prompt: 'Táhni prstem nebo použij šipky',
  next: 'Další',
  outOf: 'ze',
  shapes: {
    TL: 'levý horní trojúhelník',
    TR: 'pravý horní trojúhelník',
    BR: 'pravý dolní trojúhelník',
    BL: 'levý dolní trojúhelník',
    Y: 'žlutý čtverec',
    R: 'červený čtverec',
  },
  appeared: (shape, row, column) => `Nový ${shape} v\u00a0řádku ${row}, sloupci ${column}.`,
  joinAdvice: 'Sraz dva stejné barvy dlouhými stranami k\u00a0sobě',
  stuck: 'Tímto směrem se nic nepohne.',
  won: 'Stovka!',
  full: 'Došly tahy',
  summary: (score, count) => `${points(score)} za ${moves(count)}`,
};
