import type { About } from '../../GameText';

export const about: About = {
  title: 'Taquin',
  tagline: 'Faites glisser chaque forme jusqu’à sa place.',
  help: [
    'Faites glisser les tuiles pour reproduire le modèle. Une coche marque celles qui sont à leur place.',
    'Touchez une tuile voisine de la case vide, ou balayez. Hors mode Classique, toucher plus loin déplace toute la rangée, et glisser depuis la case vide déplace chaque tuile au passage.',
    'Une tuile épinglée ne bouge jamais. Dans une mosaïque, chaque tuile va sur une case de sa couleur et de sa forme.',
    'Le minimum est le plus petit nombre de coups qui résout le plateau.',
  ],
  keys: 'Les flèches ou ZQSD (WASD en QWERTY) déplacent une tuile, H donne un indice, et U annule.',
  modes: {
    classic: { name: 'Classique', about: '3 × 3, mélangé en neuf coups.' },
    '3x3': { name: '3 × 3', about: 'Huit tuiles, entièrement mélangées.' },
    '4x4': { name: '4 × 4', about: 'Le célèbre taquin à quinze tuiles.' },
    '5x5': { name: '5 × 5', about: 'Vingt-quatre tuiles, pour une longue partie.' },
    custom: { name: 'Sur mesure', about: 'Choisissez la taille et le mélange.' },
    picture: { name: 'Image', about: 'Une de nos images, ou votre propre photo.' },
  },
  switches: { numbers: 'Numéros sur les images', hover: 'Glisser au survol de la souris' },
  score: 'Coups',
};
