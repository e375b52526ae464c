import type { About } from '../../GameText';

export const about: About = {
  title: 'Les 5 différences',
  tagline: 'Deux images, cinq différences, jamais les mêmes.',
  help: [
    'Trouvez cinq différences et touchez-les sur l’une ou l’autre image. Elles changent à chaque partie.',
    'Chacune vaut 100 points, et la victoire en ajoute 10 par seconde restante. Une erreur coûte 5 secondes.',
    'Pincez ou utilisez la molette pour zoomer, et faites glisser pour explorer.',
  ],
  keys: 'Les flèches déplacent un curseur, Entrée choisit, + et − zooment, et H donne un indice.',
  modes: {
    classic: { name: 'Classique', about: '80 secondes par image.' },
    relaxed: { name: 'Détente', about: 'Pas de chrono. Jouer au hasard impose une courte attente.' },
    expert: { name: 'Expert', about: '80 secondes, et les différences les plus subtiles.' },
    marathon: {
      name: 'Marathon',
      about: 'Un seul chrono, image après image. Trouver ajoute du temps.',
      detail: 'Images',
      buttons: { playAgain: 'Rejouer', newGame: 'Autre marathon' },
    },
  },
  score: 'Score',
  playAgain: 'Autre image',
  newGame: 'Autre thème',
};
