import { plural } from '../grammar/fr';
import type { SpotWords } from './en';

export const words: SpotWords = {
  prompt: 'Touchez une différence sur l’une des images',
  pickCategory: 'Choisissez un thème',
  categories: {
    finki: 'FINKI',
    nature: 'Nature',
    animals: 'Animaux',
    skopje: 'Skopje',
    home: 'Maison',
    travel: 'Voyage',
  },
  found: 'Trouvées',
  zoom: 'Zoom',
  giveUp: 'Abandonner',
  penalty: (seconds) => `−${seconds}\u00a0s`,
  miss: 'Rien ici.',
  slowDown: 'Respirez, et regardez bien…',
  foundCount: (found, all) => `${plural(found, { one: '# trouvée', other: '# trouvées' })} sur ${all}.`,
  bonus: (points) => `Bonus de temps\u00a0: ${points}.`,
  hinted: 'Regardez dans le cercle.',
  won: 'Quel œil de lynx\u00a0!',
  gaveUp: 'La prochaine fois\u00a0!',
  giveUpDaily: {
    title: 'Abandonner l’image du jour\u00a0?',
    message: 'Seul le premier essai compte.',
    yes: 'Abandonner',
    no: 'Chercher encore',
  },
};
