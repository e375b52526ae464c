import type { About } from '../../GameText';

const lantern = {
  tagline: 'Cueillez les étincelles. Quatre bêtes de nuit rôdent.',
  help: [
    'Cueillez toutes les étincelles. Vous pouvez anticiper les virages.',
    'Volette la chauve-souris, Houhou le hibou, Poudrette la mite et Glouglou le crapaud coûtent chacun une vie.',
    'Une lanterne les éblouit un moment\u00a0: attrapez-les, chacun vaut au moins 10 points.',
  ],
};

export const about: About = {
  ...(import.meta.onPortal
    ? { title: 'Le labyrinthe de la luciole', ...lantern }
    : {
        title: 'Chasse aux pièces',
        tagline: 'Ramassez les pièces. Quatre fantômes vous traquent.',
        help: [
          'Partez à gauche ou à droite, et ramassez toutes les pièces. Vous pouvez anticiper les virages.',
          'Si un fantôme vous touche, vous perdez une de vos trois vies.',
          'Un gros jeton rend les fantômes bleus un moment\u00a0: attrapez-les, chacun vaut 10 points.',
        ],
        looks: { classic: { name: 'Classique' }, lantern: { name: 'Lanterne', about: lantern } },
      }),
  keys: 'Dirigez-vous avec les flèches ou ZQSD (WASD en QWERTY).',
  modes: {
    classic: { name: 'Classique', about: 'Un labyrinthe et trois vies.' },
    arcade: {
      name: 'Arcade',
      about: 'De nouveaux labyrinthes, toujours plus vite, avec un bonus à saisir.',
    },
    practice: { name: 'Exercice', about: 'Choisissez la vitesse, et voyez où va chaque poursuivant.' },
    custom: {
      name: 'Sur mesure',
      about: 'Dessinez vos labyrinthes et envoyez-les à vos amis.',
      buttons: { newGame: 'Éditeur' },
    },
    rush: { name: 'Ruée', about: 'Trois minutes dans un labyrinthe qui repousse.', detail: 'Série' },
  },
  score: 'Score',
};
