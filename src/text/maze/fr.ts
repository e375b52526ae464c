import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems } from '../../logic/maze/problems';
import { at, plural, quote } from '../grammar/fr';
import type { MazeWords } from './en';

const problems: Sentences<MazeProblems> = {
  mazeEmpty: () => 'Le labyrinthe est vide.',
  mazeCutShort: () => 'Le lien a été tronqué ou modifié.',
  mazeTooBig: ({ limit, ...place }) =>
    `${at(place)}\u00a0: le labyrinthe dépasse ${limit} cases sur ${limit}.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}\u00a0: ${quote(character)} n’a pas de sens dans ce labyrinthe.`,
  mazeUnreachableCoin: (place) => `${at(place)}\u00a0: cette pièce est inaccessible.`,
  mazeNoCoins: (place) => `${at(place)}\u00a0: le labyrinthe n’a aucune pièce. Placez-en avec la lettre C.`,
  mazeTwoStarts: (place) => `${at(place)}\u00a0: il ne peut y avoir qu’un seul départ.`,
  mazeNoRoom: (place) => `${at(place)}\u00a0: il n’y a pas la place de bouger ici.`,
  mazeLoneBurrow: (place) =>
    `${at(place)}\u00a0: ce terrier n’a pas de jumeau. Marquez-en un autre du même chiffre.`,
  mazeThirdBurrow: (place) =>
    `${at(place)}\u00a0: un terrier n’a que deux bouts. Prenez un autre chiffre pour une autre paire.`,
  mazeNoSwitch: (place) => `${at(place)}\u00a0: ce portail n’a pas d’interrupteur. Marquez-en un avec S.`,
  mazeNoGate: (place) =>
    `${at(place)}\u00a0: cet interrupteur n’a pas de portail. Marquez-en un fermé avec K, ou un ouvert avec O.`,
  mazeTooManyChasers: ({ limit, ...place }) =>
    `${at(place)}\u00a0: un labyrinthe peut marquer au plus ${limit} poursuivants.`,
  mazeTooManyEchoes: ({ limit, ...place }) =>
    `${at(place)}\u00a0: un labyrinthe peut avoir au plus ${limit} Échos.`,
  mazeCutOffCoin: (place) =>
    `${at(place)}\u00a0: des ruisseaux, des portails ou des terriers empêchent d’atteindre cette pièce.`,
  mazeTrap: (place) => `${at(place)}\u00a0: d’ici, on ne peut plus rejoindre toutes les pièces.`,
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
  readAs: 'Lu ainsi\u00a0:',
  marks: { B: 'mur', C: 'pièce', T: 'jeton', P: 'départ', G: 'poursuivants', ' ': 'vide' },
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
