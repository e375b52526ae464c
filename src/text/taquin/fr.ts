import type { Sentences } from '../../logic/core/Problem';
import type { TaquinProblems } from '../../logic/taquin/problems';
import { moves, quote } from '../grammar/fr';
import { pictureNames } from '../pictures/fr';
import type { TaquinWords } from './en';

const problems: Sentences<TaquinProblems> = {
  boardRepeats: ({ value }) => `La tuile ${value} figure deux fois sur le plateau.`,
  boardUnsolvable: () => 'Ce plateau n’a pas de solution. Il suffirait d’échanger deux tuiles quelconques.',
  photoTooBig: ({ limit }) => `La photo est trop grosse. La limite est de ${limit}\u00a0Mo.`,
  photoUnreadable: ({ file }) =>
    `Le fichier ${quote(file)} est abîmé, ou n’est pas une image que ce navigateur sait lire. Utilisez un fichier JPEG, PNG ou WebP.`,
};

export const words: TaquinWords = {
  problems,
  prompt: 'Touchez une tuile près de la case vide',
  par: 'Minimum',
  goal: 'Modèle',
  goalIs: 'Le modèle\u00a0: les tuiles dans l’ordre, ligne par ligne, la case vide en dernier.',
  solution: 'Solution',
  stop: 'Arrêter',
  thinking: 'Réflexion…',
  tapToShuffle: 'Touchez l’écran pour mélanger',
  tapToRestart: 'Touchez pour recommencer',
  shuffled: 'C’est mélangé. Bonne chance\u00a0!',
  impossible: 'Ce coup est impossible',
  gap: 'case vide',
  slid: (tile, row, column) => `Tuile ${tile} déplacée. La case vide est ligne ${row}, colonne ${column}.`,
  slide: (tile) => `Déplacez la tuile ${tile}.`,
  rows: 'Lignes',
  columns: 'Colonnes',
  shuffleMoves: 'Coups de mélange',
  pictures: { ...pictureNames, photo: 'Votre photo' },
  pickPicture: 'Choisissez une image',
  size: 'Taille',
  choosePhoto: 'Ma photo',
  photoStays: 'Elle reste sur cet appareil.',
  photoMissing: 'La photo de cette partie n’est pas sur cet appareil. Une de nos images la remplace.',
  photoNotKept: 'Vous pouvez jouer avec la photo, mais elle n’a pas pu être gardée pour la prochaine fois.',
  won: 'Félicitations\u00a0!',
  shown: 'Voilà la solution',
  yourTurn: 'À vous de résoudre le prochain',
  perfect: (count) => `${moves(count)}\u00a0: une partie parfaite`,
  summary: (count, par) =>
    par === undefined ? moves(count) : `${moves(count)}\u00a0; le minimum est de ${par}`,
  goalRows: (rows) => `Le modèle, ligne par ligne\u00a0: ${rows}.`,
  restOnGap: 'Arrêtez la souris sur la case vide, puis guidez-la',
  isPinned: 'Cette tuile est épinglée. Contournez-la.',
  wrongWay: 'Ce n’était pas par là. Annuler ne coûte rien.',
  notInLine: 'Seule une tuile alignée avec la case vide peut glisser.',
  undoFirst: 'Pas de chemin court d’ici. Annulez quelques coups.',
  kinds: { R: 'losange rouge', G: 'carré vert', B: 'triangle bleu', Y: 'rond jaune', V: 'étoile violette' },
  pinned: (tile) => `${tile}, tuile épinglée`,
  inPlace: (tile) => `${tile}, à sa place`,
  insteadOf: (tile, wanted) => `${tile}, à la place de\u00a0: ${wanted}`,
  slideTowards: {
    up: 'Montez la tuile sous la case vide.',
    down: 'Descendez la tuile au-dessus de la case vide.',
    left: 'Poussez à gauche la tuile à droite de la case vide.',
    right: 'Poussez à droite la tuile à gauche de la case vide.',
  },
  onPar: 'Impossible de faire plus court',
  overPar: (over, par) => `${over} de plus que le minimum de ${par}`,
  journey: {
    chapters: [
      { name: 'Pré du pique-nique', idea: 'Petits plateaux' },
      { name: 'Virage du port', idea: 'Prendre un virage' },
      { name: 'Camp de la pinède', idea: 'Tuiles épinglées' },
      { name: 'Bazar aux mosaïques', idea: 'Tuiles jumelles' },
      { name: 'Pic de l’arc-en-ciel', idea: 'Grands plateaux, avec tout' },
    ],
    lessons: {
      1: 'Touchez la tuile pour réparer mon image\u00a0!',
      2: 'Touchez la tuile du bout\u00a0: toute la rangée glisse\u00a0!',
      3: 'Le moins de coups possible vaut trois étoiles.',
      4: 'Une tuile cochée est à sa place.',
      5: 'Parfois, une tuile doit d’abord céder sa place.',
      6: 'Touchez le modèle pour l’agrandir.',
      9: 'Reculez 1 et 2 pour aller chercher 3.',
      17: 'Les tuiles épinglées ne bougent pas. Contournez-les\u00a0!',
      18: 'Cette fois, la case vide finit sur l’étoile.',
      20: 'Faites tourner tout l’anneau, puis revenez.',
      25: 'Chaque tuile dans un cadre de sa couleur.',
      33: 'Épingles et jumelles\u00a0: préparez votre route\u00a0!',
      34: 'Un grand\u00a0! Commencez par la ligne du haut.',
    },
  },
};
