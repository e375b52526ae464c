import { plural } from '../grammar/cs';
import type { DailyWords } from './en';

export const cs: DailyWords = {
  about:
    'Pět her, pro všechny stejných. Počítá se jen první pokus a k\u00a0udržení série stačí jedna hra denně.',
  aboutArchive: 'Den z\u00a0archivu. Hry odehrané později dávají hvězdy, ale do série se nepočítají.',
  aboutOld: 'Tento den je starší než archiv.',
  hardness: ['lehké', 'lehké', 'střední', 'střední', 'těžší', 'těžké', 'nejtěžší'],
  played: 'Odehráno',
  notPlayed: 'Nehráno',
  playedLate: 'Odehráno později',
  playedOnTheDay: 'Odehráno týž den',
  withHelp: 's\u00a0pomocí',
  unfinished: 'Rozehrané',
  share: 'Sdílet',
  today: 'Dnes',
  verdicts: {
    perfect: 'Dokonalý den!',
    great: 'To byl den!',
    good: 'Dobrá hra!',
    done: 'Všech pět odehráno',
    blank: 'Těžký den',
  },
  nextIn: 'Další pětka za',
  calendar: 'Kalendář',
  pickDay: 'Vyber si minulý den a zahraj si ho.',
  earlierMonth: 'Předchozí měsíc',
  laterMonth: 'Další měsíc',
  daysPlayed: (days) =>
    plural(days, { one: '# odehraný den', few: '# odehrané dny', other: '# odehraných dní' }),
  number: (day) => `č.\u00a0${day}`,
  months: 'Leden Únor Březen Duben Květen Červen Červenec Srpen Září Říjen Listopad Prosinec'.split(' '),
  weekdays: 'pondělí úterý středa čtvrtek pátek sobota neděle'.split(' '),
  shortWeekdays: 'po út st čt pá so ne'.split(' '),
};
