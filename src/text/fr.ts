import type { Sentences, SharedProblems } from '../logic/core/Problem';
import type { Strings } from './en';
import { at, format, moves, plural, list, quote, points } from './grammar/fr';

const problems: Sentences<SharedProblems> = {
  unknownGame: ({ game }) => `Aucun jeu ne s’appelle ${quote(game)}.`,
  otherMode: ({ parameter, mode }) => `Le paramètre ${quote(parameter)} demande mode=${mode}.`,
  unknownParameter: ({ parameter }) => `Le lien contient un paramètre inconnu, ${quote(parameter)}.`,
  badChoice: ({ parameter, value, choices }) =>
    `${quote(value)} n’est pas une valeur valide pour ${parameter}. Utilisez ${list(choices, 'disjunction')}.`,
  badNumber: ({ parameter, value, least, most }) =>
    `${quote(value)} n’est pas une valeur valide pour ${parameter}. Utilisez un nombre entier de ${least} à ${most}.`,
  seedTooLong: ({ limit }) => `Le paramètre seed est trop long. Il est limité à ${limit} caractères.`,
  boardSize: ({ cells, sizes }) =>
    `Le plateau a ${plural(cells, { one: '# case', other: '# cases' })}. Il doit former un carré de ${list(
      sizes.map((side) => String(side * side)),
      'disjunction',
    )} cases.`,
  boardCell: ({ value }) => `${quote(value)} ne peut pas être une case de ce plateau.`,
  boardFinished: () => 'Ce plateau est déjà terminé\u00a0: il n’y a rien à jouer.',
  notDate: ({ value }) => `${quote(value)} n’est pas une date. Écrivez-la sous la forme AAAA-MM-JJ.`,
  dailyToCome: ({ date }) => `Les défis du ${date} ne sont pas encore ouverts.`,
  dailyTooEarly: ({ date, first }) =>
    `Il n’y avait pas de défis le ${date}. Les archives commencent le ${first}.`,
  notInLevel: ({ parameter }) => `Un voyage ne prend pas de paramètre «\u00a0${parameter}\u00a0».`,
  raceCut: () => 'Le lien du défi a été coupé. Demandez à votre ami de l’envoyer en entier.',
  raceAltered: () => 'Le lien du défi a été modifié en route. Demandez à votre ami de le renvoyer.',
  raceNewer: () =>
    'Le lien du défi vient d’une version plus récente de Pentarcade. Rechargez la page et réessayez.',
  raceTooLong: ({ limit }) =>
    `Le lien du défi est trop long. Son code peut compter jusqu’à ${format.number(limit)} caractères.`,
  raceHuge: ({ minutes, moves }) =>
    `La partie de ce lien est trop longue. Elle peut durer ${minutes} minutes et compter ${format.number(moves)} coups.`,
  raceUnfinished: () => 'La partie de ce lien n’a jamais été terminée. Il n’y a donc rien à battre.',
  raceNotAllowed: () =>
    'Le lien contient des coups que les règles interdisent. Demandez-en un autre à votre ami.',
  raceGone: () => 'Cette partie n’est plus conservée sur cet appareil.',
  replayGone: () => 'Cette partie n’est pas conservée ici. Seules la dernière et les meilleures le sont.',
  replayOutdated: () =>
    'Cette partie a été jouée avec d’autres règles et ne peut pas être revue. Son résultat est conservé.',
  levelsDamaged: () => 'Le fichier des niveaux est endommagé. Vos étoiles et votre partie sont intactes.',
  levelDamaged: ({ level, place }) =>
    `Le niveau ${level} est endommagé dans le fichier des niveaux${place && `, à «\u00a0${place}\u00a0»`}. Vos étoiles et votre partie sont intactes.`,
  download: ({ file }) => `Impossible de charger le fichier ${file}. Vérifiez votre connexion.`,
  fileTooBig: ({ kilobytes }) =>
    `Le fichier est trop gros. La limite est de ${format.number(kilobytes)}\u00a0ko.`,
  fileUnreadable: () => 'Le fichier n’a pas pu être lu. Choisissez-le de nouveau.',
  notBackup: () =>
    'Ce fichier n’est pas une copie de secours de Pentarcade. Choisissez le fichier .json créé par «\u00a0Tout exporter\u00a0».',
  backupSyntax: (where) =>
    `${at(where)}\u00a0: la copie de secours n’est pas du JSON valide. Elle est peut-être tronquée, ou modifiée par erreur.`,
  backupEncoding: (where) =>
    `${at(where)}\u00a0: la copie de secours a été réenregistrée dans un encodage qui a perdu des lettres. Enregistrez-la en UTF-8.`,
  backupNewer: () =>
    'La copie de secours vient d’une version plus récente de Pentarcade. Importez-la dans cette version-là.',
  backupDamaged: ({ place, ...where }) =>
    `${at(where)}\u00a0: une valeur de la copie de secours manque ou est incorrecte\u00a0: «\u00a0${place}\u00a0».`,
};

export const fr: Strings = {
  format,
  problems,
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
  modes: { title: 'Modes', of: (game) => `Modes\u00a0: ${game}`, more: 'Plus' },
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
  helpIsUnranked: 'Avec de l’aide, pas de classement',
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
  newVersion: 'Nouvelle version',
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
    oneMore: 'Encore un essai\u00a0?',
    average: (count: number): string => `Moyenne sur ${count}`,
    challenge: 'Défier',
    review: 'Analyse',
    notKept: (kept: number): string => `Pas dans les ${kept} meilleurs cette fois.`,
    unranked: {
      helped: 'Partie non classée, car jouée avec de l’aide.',
      forfeit: 'Partie non classée, car abandonnée sans rien avoir trouvé.',
      dailyTwice: 'Résultat non enregistré, car ce défi en a déjà un.',
      link: 'Partie non classée, car le tirage vient d’un lien.',
      twice: 'Partie non classée, car elle a déjà été terminée.',
      mode: 'Ce mode n’a pas de classement.',
      dailyLate: 'Joué plus tard, donc hors série.',
      dailyAgain: 'Entraînement. Votre premier résultat reste.',
    },
  },
  journey: {
    title: 'Voyage',
    about: 'Quarante niveaux, et des étoiles à gagner.',
    map: 'Carte',
    level: (level: number): string => `Niveau ${level}`,
    playLevel: (level: number): string => `Jouer le niveau ${level}`,
    levelDone: (level: number): string => `Niveau ${level} réussi`,
    chapterDone: (chapter: number): string => `Chapitre ${chapter} terminé\u00a0!`,
    journeyDone: 'Voyage terminé\u00a0!',
    nextLevel: 'Niveau suivant',
    nextChapter: 'Chapitre suivant',
    replay: 'Rejouer',
    tryAgain: 'Réessayer',
    restart: 'Refaire',
    skip: 'Passer',
    skipped: 'passé',
    closed: 'pas encore ouvert',
    opensAfter: (level: number): string => `Terminez d’abord le niveau ${level}.`,
    stars: (stars: number): string => plural(stars, { one: '# étoile', other: '# étoiles' }),
    starsOf: (stars: number, all: number): string =>
      plural(stars, { one: `# étoile sur ${all}`, other: `# étoiles sur ${all}` }),
    moves,
    withinMoves: (count: number): string => plural(count, { one: 'en # coup', other: '# coups au plus' }),
    missed: 'manqué',
    hintCostsStar: 'Un indice coûte la 3e étoile',
    twoStarsAtMost: 'deux étoiles au plus',
  },
  kept: {
    title: 'Rediffusions',
    about: 'Chaque niveau garde votre meilleure victoire.',
    watch: 'Revoir',
    race: 'Défier',
    watchBest: 'Revoir le record',
    raceBest: 'Défier le record',
    watchLast: 'Dernière partie',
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
    playNext: 'Défi suivant',
    streak: (days) => plural(days, { one: 'Série de # jour', other: 'Série de # jours' }),
    done: (done, all) => `${plural(done, { one: '# terminé', other: '# terminés' })} sur ${all}`,
    archive: 'Archives',
    practice: 'S’exercer',
    firstCounts: 'Le premier essai compte',
    playToday: 'Défi du jour',
    seeDay: 'Votre bilan',
  },
  settings: {
    title: 'Réglages',
    muted: 'Le son est coupé.',
    mutedByHost: 'Ce site a coupé le son.',
    effects: 'Effets',
    effectsVolume: 'Volume des effets',
    music: 'Musique',
    musicVolume: 'Volume de la musique',
    song: 'Morceau',
    songs: { game: 'Selon le jeu', meadow: 'Prairie', arcade: 'Arcade', night: 'Nuit', own: 'Mon morceau' },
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
      'Réalisé avec Phaser, la police Nunito, les icônes Lucide, Noto Emoji, WordNet et les listes de mots SCOWL. Leurs mentions légales suivent.',
  },
};
