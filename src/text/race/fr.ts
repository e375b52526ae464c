import { moves, plural, points } from '../grammar/fr';
import type { RaceWords } from './en';

export const fr: RaceWords = {
  friend: 'Un ami',
  you: 'Vous',
  ownBest: 'Votre record',

  card: {
    title: (name) => `${name} vous défie\u00a0!`,
    ownTitle: 'Défiez votre record',
    toBeat: 'À battre',
    sameDeal: 'Vous avez le même tirage, et sa partie se joue à côté de la vôtre.',
    ownDeal: 'Vous avez le même tirage, et votre meilleure partie se joue à côté.',
    unchecked: 'Vous avez le même tirage. Sans les coups dans le lien, son résultat n’est pas vérifié.',
    daily: 'C’est aussi votre seul essai à ce jeu dans les Cinq du jour.',
    hints: 'Une victoire sans indice bat une victoire avec.',
    start: 'Lancer la course',
    sentBack: (name) => `${name} a relevé votre défi et vous le renvoie.`,
    rematch: 'Revanche',
  },
  otherRace: {
    title: 'Lancer cette course\u00a0?',
    message: 'Vous avez une course inachevée dans ce jeu, qui sera perdue.',
    yes: 'Lancer celle-ci',
    no: 'Finir l’autre',
  },

  race: 'Course',
  finished: 'a fini',
  hasFinished: (name) => `${name} a fini.`,
  unchecked: 'non vérifié',
  lost: 'Non gagnée',
  hints: (count) => plural(count, { one: '# indice', other: '# indices' }),
  undos: (count) => plural(count, { one: '# annulation', other: '# annulations' }),
  helped: 'avec aide',

  result: {
    won: 'Vous gagnez\u00a0!',
    lost: (name) => `${name} gagne`,
    draw: 'Égalité parfaite\u00a0!',
    beatBest: 'Record battu\u00a0!',
    bestStands: 'Votre record tient',
    winner: 'Vainqueur',
    daily: 'Résultat enregistré dans vos Cinq du jour.',
    watchTheirs: 'Voir sa partie',
    watchBest: 'Voir le record',
    sendBack: 'Renvoyer le défi',
  },
  margin: {
    none: 'Rien ne sépare les deux parties',
    outcome: 'Une seule des deux parties a été gagnée',
    hints: 'Victoire sans indice',
    stars: (count) => plural(count, { one: '# étoile d’écart', other: '# étoiles d’écart' }),
    points: (count) => `${points(count)} d’écart`,
    moves: (count) => `${moves(count)} d’écart`,
    time: (seconds) => plural(seconds, { one: '# seconde d’écart', other: '# secondes d’écart' }),
  },

  send: {
    title: 'Défier un ami',
    about:
      'Le lien contient ce tirage et vos coups. Votre ami le joue, avec votre partie à côté de la sienne.',
    aboutReply: 'Le lien montre les deux résultats à votre ami et lui propose une revanche.',
    tooLong:
      'Vos coups ne tiennent pas dans un lien. Il contient ce tirage et votre résultat, noté non vérifié.',
    photo: 'Votre photo reste sur cet appareil. Une de nos images la remplace.',
    withName: 'Envoyer mon nom',
    share: 'Partager le lien',
    copy: 'Copier le lien',
    message: (game, mark) => `Qui me battra à ${game}\u00a0? Mon résultat\u00a0: ${mark}`,
    reply: {
      mine: (game, mark) => `J’ai gagné à ${game}\u00a0! Mon résultat\u00a0: ${mark}`,
      theirs: (game, mark) => `J’ai perdu à ${game}. Mon résultat\u00a0: ${mark}`,
      draw: (game, mark) => `Égalité à ${game}\u00a0! Mon résultat\u00a0: ${mark}`,
    },
  },
};
