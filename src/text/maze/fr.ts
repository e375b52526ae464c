import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems } from '../../logic/maze/problems';
import { at, plural, quote } from '../grammar/fr';
import type { MazeWords } from './en';
import { rush } from './rush/fr';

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
  mazeNoSwitch: (place) => `${at(place)}\u00a0: ce portail n’a pas de levier. Marquez-en un avec S.`,
  mazeNoGate: (place) =>
    `${at(place)}\u00a0: ce levier n’a pas de portail. Marquez-en un fermé avec K, ou un ouvert avec O.`,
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
  steering: 'Balayez ou utilisez les flèches',
  daily: 'Cueillez tout sans vous faire prendre\u00a0!',
  left: 'Reste',
  level: 'Niveau',
  lives: 'Vies',
  speed: 'Vitesse',
  rush,
  powered: 'À vous de les attraper.',
  caught: (lives) => `Aïe\u00a0! Il vous reste ${plural(lives, { one: '# vie', other: '# vies' })}.`,
  cleared: 'Labyrinthe terminé\u00a0!',
  gameOver: 'Fin de partie',
  reached: (level) => `Vous avez atteint le niveau ${level}.`,
  gathered: (gathered, all) => `${plural(gathered, { one: '# ramassée', other: '# ramassées' })} sur ${all}.`,
  anyWay: 'Balayez pour vous envoler',
  anyArrow: 'Appuyez sur une flèche',
  goals: { clear: 'Tout ramasser', unscathed: 'Ne perdre aucune vie', within: (time) => `En ${time}` },
  news: {
    switch: 'Les portails ont basculé.',
    burrow: 'Par le terrier.',
    stir: 'Un dormeur se réveille.',
    echo: 'Écho vous suit.',
  },
  journey: {
    chapters: [
      { name: 'Pré aux lanternes', idea: 'Voici les quatre poursuivants' },
      { name: 'Jardin d’eau', idea: 'Des ruisseaux à sens unique' },
      { name: 'Jardin clos', idea: 'Des leviers et des portails' },
      { name: 'Vieux verger', idea: 'Terriers et dormeurs' },
      { name: 'Grotte de l’écho', idea: 'Écho suit votre trace' },
    ],
    lessons: {
      1: 'Cueillez tout, et évitez le crapaud\u00a0!',
      2: 'Volette suit les pointillés jusqu’à vous. Filez\u00a0!',
      3: 'Prenez une lanterne pour les attraper\u00a0!',
      4: 'Houhou vise devant vous. Un demi-tour le trompe.',
      5: 'Poudrette vous trouve de loin, mais se perd de près.',
      7: 'Sur une lanterne, ils valent 10, 20, 40 et 80.',
      9: 'Les ruisseaux vont vite, et à sens unique.',
      11: 'On peut quitter un ruisseau par le côté.',
      17: 'Passez sur le levier\u00a0: les portails basculent.',
      19: 'Les portails les arrêtent aussi. Enfermez-les\u00a0!',
      25: 'Plongez dans un terrier, sortez par son jumeau.',
      27: 'Votre passage réveille les hérissons. Finissez par eux.',
      30: 'Réveillez-les tous, puis prenez la lanterne\u00a0!',
      33: 'Écho suit votre trace. Ni arrêt, ni demi-tour\u00a0!',
      35: 'Une courte impasse est sûre, si vous faites vite.',
      37: 'Deux Échos font une traîne plus longue.',
    },
  },
};
