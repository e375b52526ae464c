import { plural } from '../grammar/fr';
import type { DailyWords } from './en';

export const fr: DailyWords = {
  about:
    'Cinq jeux, les mêmes pour tous. Seul le premier essai compte, et un jeu par jour prolonge votre série.',
  aboutArchive:
    'Un jour des archives. Un défi joué plus tard donne des étoiles, mais ne prolonge pas votre série.',
  aboutOld: 'Ce jour précède le début des archives.',
  hardness: ['facile', 'facile', 'moyen', 'moyen', 'corsé', 'difficile', 'redoutable'],
  played: 'Joué',
  notPlayed: 'Non joué',
  playedLate: 'Joué plus tard',
  playedOnTheDay: 'Joué le jour même',
  withHelp: 'avec aide',
  unfinished: 'À terminer',
  share: 'Partager',
  today: 'Aujourd’hui',
  verdicts: {
    perfect: 'Journée parfaite\u00a0!',
    great: 'Quelle journée\u00a0!',
    good: 'Bien joué\u00a0!',
    done: 'Les cinq sont joués',
    blank: 'Rude journée',
  },
  nextIn: 'Prochains défis dans',
  calendar: 'Calendrier',
  pickDay: 'Choisissez un jour passé pour le jouer.',
  earlierMonth: 'Mois précédent',
  laterMonth: 'Mois suivant',
  daysPlayed: (days) => plural(days, { one: '# jour joué', other: '# jours joués' }),
  number: (day) => `no\u00a0${day}`,
  months: 'Janvier Février Mars Avril Mai Juin Juillet Août Septembre Octobre Novembre Décembre'.split(' '),
  weekdays: 'lundi mardi mercredi jeudi vendredi samedi dimanche'.split(' '),
  shortWeekdays: 'lun mar mer jeu ven sam dim'.split(' '),
};
