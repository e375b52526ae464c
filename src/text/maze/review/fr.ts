import type { ReviewWords } from './en';

const escapes = {
  up: 'Monter',
  down: 'Descendre',
  left: 'Aller à gauche',
  right: 'Aller à droite',
  back: 'Faire demi-tour',
};

export const fr: ReviewWords = {
  chasers: {
    classic: {
      blinky: 'Blinky le rouge',
      pinky: 'Pinky le rose',
      inky: 'Inky le bleu',
      clyde: 'Clyde l’orange',
      sleeper: 'un dormeur',
      echo: 'Écho',
    },
    lantern: {
      blinky: 'la chauve-souris',
      pinky: 'Houhou le hibou',
      inky: 'Poudrette la mite',
      clyde: 'Glouglou le crapaud',
      sleeper: 'un hérisson',
      echo: 'Écho',
    },
  },
  efficiency: 'efficacité',
  caught: (times) => ['Aucune capture', 'Une capture', 'Deux captures'][times] ?? `${times} captures`,
  steps: (meals, steps) => `Pas qui ont rapporté\u00a0: ${meals} sur ${steps}.`,
  time: (taken, mark) => `Temps ${taken} · À battre ${mark}`,
  gathered: 'Récolte',
  score: 'Score',
  pace: 'Rythme à battre',
  nextCatch: 'Capture suivante',
  route: 'Votre trajet',
  routeLine: (seconds) => `Le trait clair montre les ${seconds} dernières secondes.`,
  routeToCome: 'Lancez la lecture pour le voir se tracer.',
  plans: 'Les points montrent où va chaque poursuivant.',
  catchBy: (number, of, chaser) => `Capture${of > 1 ? ` ${number}/${of}` : ''}\u00a0: ${chaser}`,
  escape: (way, seconds) => `${escapes[way]} ${seconds}\u00a0s avant vous tirait d’affaire.`,
  noEscape: 'Aucune issue trouvée dans les secondes d’avant.',
  wayOut: 'Issue',
  caughtHere: 'Capture',
};
