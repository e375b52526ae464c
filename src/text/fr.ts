import type { Place } from '../logic/Problem';
import type { Strings } from './en';
import { formatFor } from './format';

// The player is « vous ». Punctuation takes the full no-break space, as Nunito has no narrow one.
const format = formatFor('fr');
const { plural, list, excerpt } = format;

const quote = (input: string): string => `«\u00a0${excerpt(input)}\u00a0»`;
const points = (count: number): string =>
  plural(count, { one: '# point', many: '# de points', other: '# points' });
const moves = (count: number): string =>
  plural(count, { one: '# coup', many: '# de coups', other: '# coups' });
const at = ({ line, column }: Place): string => `Ligne ${line}, colonne ${column}`;

const problems: Strings['problems'] = {
  unknownGame: ({ game }) => `Aucun jeu ne s’appelle ${quote(game)}.`,
  otherMode: ({ parameter, mode }) => `Le paramètre ${quote(parameter)} demande mode=${mode}.`,
  unknownParameter: ({ parameter }) => `Le lien contient un paramètre inconnu, ${quote(parameter)}.`,
  badChoice: ({ parameter, value, choices }) =>
    `${quote(value)} n’est pas une valeur valide pour ${parameter}. Utilisez ${list(choices, 'disjunction')}.`,
  badNumber: ({ parameter, value, least, most }) =>
    `${quote(value)} n’est pas une valeur valide pour ${parameter}. Utilisez un nombre entier de ${least} à ${most}.`,
  seedTooLong: ({ limit }) => `Le paramètre seed est trop long. Il est limité à ${limit} caractères.`,
  badLetters: ({ value }) => `${quote(value)} n’est pas une suite de neuf lettres de A à Z, sans accent.`,
  boardSize: ({ cells, sizes }) =>
    `Le plateau a ${plural(cells, { one: '# case', other: '# cases' })}. Il doit former un carré de ${list(
      sizes.map((side) => String(side * side)),
      'disjunction',
    )} cases.`,
  boardCell: ({ value }) => `${quote(value)} ne peut pas être une case de ce plateau.`,
  boardRepeats: ({ value }) => `La tuile ${value} figure deux fois sur le plateau.`,
  boardUnsolvable: () => 'Ce plateau n’a pas de solution. Il suffirait d’échanger deux tuiles quelconques.',
  boardFinished: () => 'Ce plateau est déjà terminé\u00a0: il n’y a rien à jouer.',
  dailyOver: ({ date }) => `Le défi du ${quote(date)} n’est pas ouvert aujourd’hui.`,
  download: ({ file }) => `Impossible de charger le fichier ${file}. Vérifiez votre connexion.`,
  fileTooBig: ({ kilobytes }) =>
    `Le fichier est trop gros. La limite est de ${format.number(kilobytes)}\u00a0ko.`,
  fileUnreadable: () => 'Le fichier n’a pas pu être lu. Choisissez-le de nouveau.',
  notBackup: () =>
    'Ce fichier n’est pas une copie de secours de Pentarcade. Choisissez le fichier .json créé par «\u00a0Tout exporter\u00a0».',
  backupSyntax: () =>
    'La copie de secours n’est pas du JSON valide. Elle est peut-être tronquée, ou modifiée par erreur.',
  backupEncoding: () =>
    'La copie de secours a été réenregistrée dans un encodage qui a perdu des lettres. Enregistrez-la en UTF-8.',
  backupNewer: () =>
    'La copie de secours vient d’une version plus récente de Pentarcade. Importez-la dans cette version-là.',
  backupDamaged: ({ place }) =>
    `Une valeur de la copie de secours manque ou est incorrecte\u00a0: «\u00a0${place}\u00a0».`,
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

const anagram: Strings['games']['anagram'] = {
  title: 'Anagram Magic',
  portalTitle: 'Letter Rabbit',
  tagline: 'Neuf lettres, 30 secondes. Trouvez le mot le plus long.',
  prompt: 'Tapez ou touchez les lettres d’un mot anglais',
  help: [
    'Formez le mot le plus long avec neuf lettres. Seuls les mots anglais comptent, et chaque lettre vaut un point.',
    'Il y a cinq manches. Dans la dernière, seul un mot de neuf lettres rapporte des points.',
    'Touchez votre réponse pour en retirer la dernière lettre.',
  ],
  keys: 'Tapez les lettres. Retour arrière en retire une, et Entrée valide.',
  modes: {
    classic: { name: 'Classique', about: 'Trente secondes par manche.' },
    relaxed: { name: 'Détente', about: 'Pas de chrono, et les mots sont vérifiés pendant la saisie.' },
  },
  score: 'Points',
  detail: 'Meilleur mot',
  rankings: 'Meilleurs joueurs',
  pickLetters: 'Tirez neuf lettres pour la première manche',
  vowel: 'Voyelle',
  consonant: 'Consonne',
  randomLetters: '9 lettres au hasard',
  round: 'Manche',
  shuffle: 'Mélanger',
  done: 'J’ai fini',
  nextRound: 'Continuer',
  finalRound: 'Trouvez le mot de neuf lettres',
  verdicts: {
    valid: 'Valide',
    invalid: 'Mot inconnu',
    empty: 'Pas de réponse',
    tooShort: 'Il faut neuf lettres',
  },
  outOf: (scored, best) =>
    `${points(scored)} sur ${plural(best, { one: '# possible', other: '# possibles' })}`,
  bestWords: 'Mots courants les plus longs',
  rareBest: (best: number): string => `Mots courants (il faut un mot rare pour ${best})`,
  lastWord: (word: string): string => `Le mot de la dernière manche était ${word}.`,
  wordWas: 'Le mot était',
  letters: (letters) => `Lettres\u00a0: ${letters}.`,
  answer: (answer) => (answer ? `Réponse\u00a0: ${answer}.` : 'La réponse est vide.'),
  used: (letter) => `${letter}, lettre utilisée`,
  noSuchLetter: 'Cette lettre n’est pas disponible.',
  finished: 'Et voilà, c’est fini\u00a0!',
  total: (best) => `Le meilleur score possible était de ${best}.`,
};

const spot: Strings['games']['spot'] = {
  title: 'Les 5 différences',
  tagline: 'Deux images, cinq différences, jamais les mêmes.',
  prompt: 'Touchez une différence sur l’une des images',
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
  },
  score: 'Score',
  playAgain: 'Autre image',
  newGame: 'Autre thème',
  pickCategory: 'Choisissez un thème',
  categories: { finki: 'FINKI', nature: 'Nature', animals: 'Animaux', skopje: 'Skopje' },
  found: 'Trouvées',
  giveUp: 'Abandonner',
  penalty: (seconds) => `−${seconds}\u00a0s`,
  miss: 'Rien ici.',
  slowDown: 'Respirez, et regardez bien…',
  foundCount: (found, all) => `${plural(found, { one: '# trouvée', other: '# trouvées' })} sur ${all}.`,
  hinted: 'Regardez dans le cercle.',
  won: 'Quel œil de lynx\u00a0!',
  gaveUp: 'La prochaine fois\u00a0!',
  giveUpDaily: {
    title: 'Abandonner l’image du jour\u00a0?',
    message: 'Seul le premier essai compte.',
    yes: 'Abandonner',
    no: 'Chercher encore',
  },
};

const trigame: Strings['games']['trigame'] = {
  title: 'TriGame',
  tagline: 'Assemblez les triangles en carrés et atteignez 100.',
  prompt: 'Balayez ou utilisez les flèches',
  help: [
    'Chaque coup fait glisser toutes les pièces jusqu’au bout et amène un nouveau triangle.',
    'Deux triangles réunis par leur grand côté font un carré jaune, +2. Deux jaunes font un rouge, +8.',
    'Atteignez 100 avant la fin du chrono, sans laisser le plateau se remplir.',
  ],
  keys: 'Les flèches ou ZQSD (WASD en QWERTY) font glisser, H donne un indice, et U annule en mode Sans fin.',
  modes: {
    easy: { name: 'Facile', about: '250 secondes.' },
    medium: { name: 'Moyen', about: '100 secondes.' },
    hard: { name: 'Difficile', about: '60 secondes.' },
    endless: {
      name: 'Sans fin',
      about: 'Ni chrono ni objectif. Un bloc de quatre rouges disparaît pour +20.',
    },
  },
  score: 'Score',
  modeLabel: 'Difficulté',
  next: 'Suivant',
  shapes: {
    TL: 'triangle supérieur gauche',
    TR: 'triangle supérieur droit',
    BR: 'triangle inférieur droit',
    BL: 'triangle inférieur gauche',
    Y: 'carré jaune',
    R: 'carré rouge',
  },
  appeared: (shape, row, column) => `Nouveau ${shape}, ligne ${row}, colonne ${column}.`,
  joinAdvice: 'Joignez deux triangles de même couleur par leur grand côté',
  stuck: 'Rien ne bouge dans ce sens.',
  won: 'Cent points\u00a0!',
  full: 'Plus aucun coup possible',
  summary: (score, count) => `${points(score)} en ${moves(count)}`,
};

const maze: Strings['games']['maze'] = {
  title: 'Chasse aux pièces',
  portalTitle: 'Le labyrinthe de la luciole',
  tagline: 'Ramassez les pièces. Quatre fantômes vous traquent.',
  prompt: 'Balayez ou appuyez à gauche ou à droite',
  help: [
    'Partez à gauche ou à droite, et ramassez toutes les pièces. Vous pouvez anticiper les virages.',
    'Si un fantôme vous touche, vous perdez une de vos trois vies.',
    'Un gros jeton rend les fantômes bleus un moment\u00a0: attrapez-les, chacun vaut 10 points.',
  ],
  keys: 'Dirigez-vous avec les flèches ou ZQSD (WASD en QWERTY).',
  modes: {
    classic: { name: 'Classique', about: 'Un labyrinthe et trois vies.' },
    arcade: { name: 'Arcade', about: 'De nouveaux labyrinthes, toujours plus vite, avec un bonus à saisir.' },
    practice: { name: 'Exercice', about: 'Choisissez la vitesse, et voyez où va chaque poursuivant.' },
    custom: { name: 'Sur mesure', about: 'Jouez dans votre propre labyrinthe, tiré d’un fichier texte.' },
  },
  looks: {
    classic: { name: 'Classique' },
    lantern: {
      name: 'Lanterne',
      words: {
        tagline: 'Cueillez les étincelles. Quatre bêtes de nuit rôdent.',
        help: [
          'Partez à gauche ou à droite, et cueillez toutes les étincelles. Vous pouvez anticiper les virages.',
          'Volette la chauve-souris, Houhou le hibou, Poudrette la mite et Glouglou le crapaud coûtent chacun une vie.',
          'Une lanterne les éblouit un moment\u00a0: attrapez-les, chacun vaut 10 points.',
        ],
      },
    },
  },
  score: 'Score',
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

const taquin: Strings['games']['taquin'] = {
  title: 'Taquin',
  tagline: 'Faites glisser chaque forme jusqu’à sa place.',
  prompt: 'Touchez une tuile près de la case vide',
  help: [
    'Faites glisser les tuiles pour reproduire le modèle\u00a0: dans l’ordre, la case vide en bas à droite.',
    'Touchez une tuile voisine de la case vide, ou balayez. Hors mode Classique, toucher plus loin déplace toute la rangée.',
    'Le minimum est le plus petit nombre de coups qui résout le plateau.',
  ],
  keys: 'Les flèches ou ZQSD (WASD en QWERTY) déplacent une tuile, H donne un indice, et U annule.',
  modes: {
    classic: { name: 'Classique', about: '3 × 3, mélangé en neuf coups.' },
    '3x3': { name: '3 × 3', about: 'Huit tuiles, entièrement mélangées.' },
    '4x4': { name: '4 × 4', about: 'Le célèbre taquin à quinze tuiles.' },
    '5x5': { name: '5 × 5', about: 'Vingt-quatre tuiles, pour une longue partie.' },
    custom: { name: 'Sur mesure', about: 'Choisissez la taille et le mélange.' },
  },
  score: 'Coups',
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
  won: 'Félicitations\u00a0!',
  summary: (count, par) =>
    par === undefined
      ? moves(count)
      : count === par
        ? `${moves(count)}\u00a0: une partie parfaite`
        : `${moves(count)}\u00a0; le minimum est de ${par}`,
};

export const fr: Strings = {
  format,
  problems,
  games: { anagram, spot, trigame, maze, taquin },
  points,

  loading: 'Chargement',
  play: 'Jouer',
  continue: 'Continuer',
  resume: 'Reprendre',
  pause: 'Pause',
  paused: 'En pause',
  quit: 'Quitter',
  back: 'Retour',
  close: 'Fermer',
  toMenu: 'Menu',
  newGame: 'Autre partie',
  playAgain: 'Rejouer',
  howToPlay: 'Comment jouer',
  commonKeys:
    'Échap met en pause. À la manette, A choisit, B revient en arrière, Start met en pause, et les boutons de tranche mènent au reste.',
  optionsOf: (game) => `Options\u00a0: ${game}`,
  mute: 'Couper le son',
  unmute: 'Activer le son',
  fullscreen: 'Plein écran',
  leaveFullscreen: 'Quitter le plein écran',
  game: 'Jeu',
  mode: 'Mode',
  look: 'Apparence',
  board: 'Plateau',
  empty: 'vide',
  directions: { up: 'Haut', left: 'Gauche', down: 'Bas', right: 'Droite' },
  hint: 'Indice',
  undo: 'Annuler',
  undone: 'Coup annulé.',
  notRanked: 'non classé',
  best: 'Record',
  time: 'Temps',
  timeUp: 'Temps écoulé',
  secondsLeft: (seconds) => plural(seconds, { one: 'Il reste # seconde', other: 'Il reste # secondes' }),
  name: 'Nom',
  yourName: 'Votre nom',
  player: 'Joueur',
  spellingAdvice: 'Haut et bas changent la lettre. Droite en ajoute une, gauche en retire une, et A valide.',
  copied: 'Copié',
  copyThis: 'Copiez ce texte',

  discard: {
    title: 'Commencer une autre partie\u00a0?',
    message: 'Votre partie en cours sera perdue.',
    yes: 'Commencer',
    no: 'Continuer à jouer',
  },
  notLoaded: 'Un élément n’a pas été chargé',
  cannotLoadHere:
    'Cette page est dans un bac à sable ou a été ouverte depuis un fichier\u00a0: elle ne peut pas charger ses éléments. Utilisez pentarcade.html, ou ajoutez allow-same-origin à l’attribut sandbox du cadre.',
  tryAgain: 'Réessayer',
  carryOn: 'Continuer sans',
  cannotOpen: 'Ce lien ne fonctionne pas',
  crashed: 'Un problème est survenu',
  crashedAdvice: (cause) => `Votre sauvegarde et vos classements sont intacts. La cause\u00a0: ${cause}`,
  storage: {
    unavailable:
      'Ce navigateur ne laisse rien stocker au jeu\u00a0: la progression et les classements ne sont pas enregistrés.',
    full: 'Le stockage est plein\u00a0: les nouveaux progrès et résultats ne sont pas enregistrés.',
    damaged: 'Une sauvegarde endommagée a été mise de côté. Tout le reste est intact.',
    newer:
      'Une sauvegarde d’une version plus récente a été laissée telle quelle. Ses modifications ne sont pas enregistrées.',
  },

  results: {
    title: 'Résultats',
    record: 'Nouveau record\u00a0!',
    seeBoard: 'Voir le plateau',
    copyLink: 'Copier le lien',
    notKept: (kept: number): string => `Pas dans les ${kept} meilleurs cette fois.`,
    unranked: {
      helped: 'Partie non classée, à cause d’un indice ou d’un coup annulé.',
      given: 'Partie non classée, car le tirage vient d’un lien.',
      mode: 'Ce mode n’a pas de classement.',
      daily: 'Résultat enregistré dans vos Cinq du jour.',
    },
  },
  rankings: {
    title: 'Classement',
    place: 'Nº',
    new: 'nouveau',
    empty: 'Aucun résultat pour l’instant. À vous de jouer\u00a0!',
    showAll: (count) => `Tout afficher (${count})`,
    showBest: 'Afficher les dix meilleurs',
  },
  daily: {
    title: 'Les Cinq du jour',
    tagline: 'Aujourd’hui, les mêmes défis pour tout le monde',
    about: 'Seul le premier essai compte, et un défi par jour prolonge votre série.',
    playNext: 'Défi suivant',
    share: 'Partager',
    streak: (days) => plural(days, { one: 'Série de # jour', other: 'Série de # jours' }),
    done: (done, all) => `${plural(done, { one: '# terminé', other: '# terminés' })} sur ${all}`,
    withHelp: (result) => `${result}, avec aide`,
  },
  settings: {
    title: 'Réglages',
    effects: 'Effets',
    effectsVolume: 'Volume des effets',
    music: 'Musique',
    musicVolume: 'Volume de la musique',
    song: 'Morceau',
    songs: { meadow: 'Prairie', arcade: 'Arcade', night: 'Nuit', own: 'Mon morceau' },
    chooseSong: 'Utiliser mon fichier',
    unplayable: (file) => `Ce navigateur ne peut pas lire ${quote(file)}. Essayez un fichier MP3.`,
    songNotKept: 'Le morceau est en lecture, mais n’a pas pu être gardé pour la prochaine fois.',
    language: 'Langue',
    reducedMotion: 'Réduire les animations',
  },
  backup: {
    title: 'Copie de secours',
    about:
      'Un seul fichier contient vos classements, parties en cours, résultats du jour et réglages. L’import s’ajoute à ce qui est déjà là.',
    exportAll: 'Tout exporter',
    exportRankings: 'Exporter les classements (CSV)',
    import: 'Importer une copie',
    notLoaded: 'Les outils de copie n’ont pas été chargés. Vérifiez votre connexion et réessayez.',
    refused: 'Rien n’a été importé',
    imported: 'Copie importée',
    added: (results, games) =>
      `Nouveaux résultats\u00a0: ${format.number(results)}. Parties en cours ajoutées\u00a0: ${format.number(games)}.`,
    unknown: (count) => `Éléments ignorés, car inconnus de cette version\u00a0: ${format.number(count)}.`,
    notStored: 'Tout n’a pas pu être enregistré pour la prochaine fois\u00a0: gardez le fichier.',
    clashes:
      'Vos parties en cours ici sont conservées. Choisissez-en une pour la remplacer par celle de la copie\u00a0:',
    replace: { title: 'Prendre la partie de la copie\u00a0?', yes: 'Remplacer', no: 'Garder la mienne' },
    columns: {
      outcome: 'Issue',
      score: 'Points ou coups',
      milliseconds: 'Temps (ms)',
      detail: 'Détail',
      date: 'Date',
    },
    outcomes: { won: 'victoire', lost: 'défaite' },
  },
  credits: {
    title: 'Crédits',
    originals: 'Les règles viennent de jeux d’étudiants publiés sur GitHub\u00a0:',
    thanks:
      'Réalisé avec Phaser, la police Nunito, les icônes Lucide, Noto Emoji, les sons UI SFX et les listes de mots SCOWL. Leurs mentions légales suivent.',
  },
};
