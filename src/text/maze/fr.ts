import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems, Place } from '../../logic/maze/problems';
import { plural, quote } from '../grammar/fr';
import type { MazeWords } from './en';

const at = ({ line, column }: Place): string => `Ligne ${line}, colonne ${column}`;

const problems: Sentences<MazeProblems> = {
  mazeEmpty: () => 'Le labyrinthe est vide.',
  mazeTooBig: ({ limit, ...place }) =>
    `${at(place)}\u00a0: le labyrinthe dépasse ${limit} cases sur ${limit}.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}\u00a0: caractère ${quote(character)} inconnu. Utilisez B, C, T, P, G ou une espace.`,
  mazeUnreachableCoin: (place) => `${at(place)}\u00a0: cette pièce est inaccessible.`,
  mazeNoCoins: (place) => `${at(place)}\u00a0: le labyrinthe n’a aucune pièce. Placez-en avec la lettre C.`,
  mazeRepeatedMark: ({ character, ...place }) =>
    `${at(place)}\u00a0: il ne peut y avoir qu’un seul ${character}.`,
  mazeNoRoom: (place) => `${at(place)}\u00a0: il n’y a pas la place de bouger ici.`,
};

export const words: MazeWords = {
  problems,
  prompt: 'Balayez ou appuyez à gauche ou à droite',
  left: 'Reste',
  level: 'Niveau',
  lives: 'Vies',
  speed: 'Vitesse',
  yourMaze: 'Votre labyrinthe',
  mazeAdvice:
    'Modifiez, collez ou déposez un labyrinthe. B est un mur, C une pièce, T un jeton, P votre départ et G la maison des poursuivants.',
  openFile: 'Ouvrir un fichier',
  mazeReady: (width, height, coins) =>
    `${width} × ${height}, avec ${plural(coins, { one: '# pièce', other: '# pièces' })}.`,
  powered: 'À vous de les attraper.',
  caught: (lives) => `Aïe\u00a0! Il vous reste ${plural(lives, { one: '# vie', other: '# vies' })}.`,
  cleared: 'Labyrinthe terminé\u00a0!',
  gameOver: 'Fin de partie',
  reached: (level) => `Vous avez atteint le niveau ${level}.`,
  gathered: (gathered, all) => `${plural(gathered, { one: '# ramassée', other: '# ramassées' })} sur ${all}.`,
};
