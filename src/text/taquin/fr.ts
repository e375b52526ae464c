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
  photoStays: 'Votre photo reste sur cet appareil.',
  photoMissing: 'La photo de cette partie n’est pas sur cet appareil. Une de nos images la remplace.',
  photoNotKept: 'Vous pouvez jouer avec la photo, mais elle n’a pas pu être gardée pour la prochaine fois.',
  won: 'Félicitations\u00a0!',
  shown: 'Voilà la solution',
  yourTurn: 'À vous de résoudre le prochain',
  perfect: (count) => `${moves(count)}\u00a0: une partie parfaite`,
  summary: (count, par) =>
    par === undefined ? moves(count) : `${moves(count)}\u00a0; le minimum est de ${par}`,
};
