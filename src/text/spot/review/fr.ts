import { format, plural } from '../../grammar/fr';
import type { SpotReviewWords } from './en';

const seconds = (count: number): string => `${format.number(count)}\u00a0s`;
const wrongTaps = (count: number): string => plural(count, { one: '# erreur', other: '# erreurs' });

export const fr: SpotReviewWords = {
  themes: {
    blank: 'Bien cachées\u00a0!',
    hasty: 'Regardez d’abord',
    oneShort: 'Une de manquée',
    unfinished: 'Plusieurs ont filé',
    helped: 'Avec un coup de pouce',
    stuck: 'Une coriace',
    quick: 'Un œil de lynx',
    steady: 'Une recherche patiente',
  },
  kinds: {
    gone: 'Un objet a disparu',
    mirrored: 'Le sens est inversé',
    swapped: 'L’objet est remplacé',
    resized: 'La taille change',
    part: 'Un détail change',
    count: 'Le nombre change',
    recoloured: 'La couleur change',
  },
  run: (count) => plural(count, { one: '# image finie', other: '# images finies' }),
  found: 'trouvées',
  none: 'Voici chaque différence, des deux côtés.',
  wrongCost: (count, lost) => `${wrongTaps(count)}\u00a0: ${seconds(lost)} de perdues.`,
  wrongShare: (wrong, all) => `${wrong} essais sur ${all} dans le vide.`,
  slowest: (number, took) => `La nº\u00a0${number} a pris ${seconds(took)} à elle seule.`,
  drought: (took) => `À la fin, ${seconds(took)} sans rien trouver.`,
  pace: (each) => `En moyenne, ${seconds(each)} par différence.`,
  wrongTaps: (count) => (count === 0 ? 'Aucune erreur' : wrongTaps(count)),
  hints: (count) => plural(count, { one: '# indice', other: '# indices' }),
  missedTitle: 'Manquées',
  findsTitle: 'Dans l’ordre',
  next: 'Suivant',
  find: (number, took) => `La nº\u00a0${number} a pris ${seconds(took)}`,
  hint: 'Un indice',
  hinted: 'Un indice y a mené.',
  wrong: 'Une erreur',
  near: 'Presque\u00a0: une différence est juste à côté.',
  same: 'Ici, les deux images sont pareilles.',
  missed: (number, all) => (all > 1 ? `Manquée\u00a0: ${number} sur ${all}` : 'La seule manquée'),
  searching: (left) => `Encore ${left} à trouver`,
};
