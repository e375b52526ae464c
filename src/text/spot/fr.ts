import type { Sentences } from '../../logic/core/Problem';
import type { SpotProblems } from '../../logic/spot/problems';
import { plural } from '../grammar/fr';
import { pictureNames } from '../pictures/fr';
import type { SpotWords } from './en';

const problems: Sentences<SpotProblems> = {
  badDiffs: () =>
    'Le «\u00a0diffs\u00a0» du lien est coupé ou modifié\u00a0: il ne correspond pas à l’image.',
};

const misses = (count: number): string => plural(count, { one: '# erreur', other: '# erreurs' });

const ideas = {
  mirror: 'Un miroir\u00a0! La gauche passe à droite.',
  torch: 'Glissez la lampe, puis touchez dans sa lumière.',
  turn: 'Ce tableau vit. Touchez ce qui change\u00a0!',
};

export const words: SpotWords = {
  prompt: 'Touchez une différence sur l’une des images',
  daily: 'Touchez chaque différence, vite et bien.',
  ideas,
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
  barelyWon: 'Tout est trouvé\u00a0!',
  gaveUp: 'La prochaine fois\u00a0!',
  giveUpDaily: {
    title: 'Abandonner l’image du jour\u00a0?',
    message: 'Seul le premier essai compte.',
    yes: 'Abandonner',
    no: 'Chercher encore',
  },
  gain: (seconds) => `+${seconds}\u00a0s`,
  multiplier: 'Multiplicateur',
  marathonPrompt: 'Trouvez vite\u00a0: plus de temps, plus de points\u00a0!',
  pictureNumber: (number) => `Image ${number}`,
  cleared: (count) => plural(count, { one: '# image terminée.', other: '# images terminées.' }),
  pictureComing: 'L’image arrive…',
  pictureFailed: 'Pas d’image. Nouvel essai…',
  nextComing: 'L’image arrive. Le chrono attend.',
  nextFailed: 'Image non chargée. Le chrono attend.',
  misses,
  noMisses: 'Aucune erreur',
  withinMisses: (count) => `${misses(count)} au plus`,
  toSpare: (count) => `Marge\u00a0: ${misses(count)}`,
  timeLeft: (clock) => `Reste ${clock}`,
  pictures: pictureNames,
  album: {
    title: 'Album',
    about: 'Choisissez une image pour chercher les différences qui vous manquent.',
    found: (found, all) => `${plural(found, { one: '# trouvée', other: '# trouvées' })} sur ${all}`,
    line: (found, all) => `Album\u00a0: ${found} sur ${all} dans cette image.`,
    failed: 'Les totaux n’ont pas été chargés. Vos trouvailles sont conservées.',
  },
  problems,
  journey: {
    chapters: [
      { name: 'Jardin des sculptures', idea: 'De trois à cinq différences' },
      { name: 'Grande galerie', idea: 'De six à huit différences' },
      { name: 'Galerie des glaces', idea: 'Une image en miroir' },
      { name: 'Musée de nuit', idea: 'À la lampe de poche' },
      { name: 'Grenier enchanté', idea: 'Des tableaux qui changent lentement' },
    ],
    lessons: {
      1: 'Touchez ce qui est différent\u00a0!',
      2: 'Les deux images comptent. Devancez ma main\u00a0!',
      3: 'Regardez bien\u00a0: les erreurs coûtent des étoiles.',
      4: 'Un chrono\u00a0! Finissez avant qu’il passe les étoiles.',
      6: 'C’est plus fin. Zoomez pour mieux voir.',
      9: 'Six d’un coup\u00a0! Balayez d’un bord à l’autre.',
      17: ideas.mirror,
      25: ideas.torch,
      30: 'Petite lampe. Toucher le noir la déplace.',
      32: 'Un miroir dans le noir. Bonne chance\u00a0!',
      33: ideas.turn,
      37: 'Si lent\u00a0! Mémorisez, puis regardez encore.',
      39: 'Gardez la lampe immobile, et observez.',
    },
  },
};
