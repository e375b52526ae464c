import { moves, plural, points } from '../grammar/cs';
import type { RaceWords } from './en';

export const cs: RaceWords = {
  friend: 'Kamarád',
  you: 'Ty',
  ownBest: 'Tvůj rekord',

  card: {
    title: (name) => `${name} tě vyzývá!`,
    ownTitle: 'Závod s\u00a0vlastním rekordem',
    toBeat: 'Překonej',
    sameDeal: 'Dostaneš stejné zadání a soupeřova hra poběží vedle tvé.',
    ownDeal: 'Dostaneš stejné zadání a tvá nejlepší hra poběží vedle tebe.',
    unchecked: 'Dostaneš stejné zadání. V\u00a0odkazu nejsou tahy, takže výsledek je neověřený.',
    daily: 'Je to zároveň tvůj jediný pokus o\u00a0tuto hru v\u00a0Denní pětce.',
    hints: 'Výhra bez nápovědy poráží výhru s\u00a0nápovědou.',
    start: 'Začít závod',
    sentBack: (name) => `${name} odpovídá na tvou výzvu.`,
    rematch: 'Odveta',
  },
  otherRace: {
    title: 'Začít tento závod?',
    message: 'V\u00a0této hře máš rozehraný závod, o\u00a0který přijdeš.',
    yes: 'Začít tento',
    no: 'Dohrát tamten',
  },

  race: 'Závod',
  finished: 'dohráno',
  hasFinished: (name) => `${name} má dohráno.`,
  unchecked: 'neověřeno',
  lost: 'Bez výhry',
  hints: (count) => plural(count, { one: '# nápověda', few: '# nápovědy', other: '# nápověd' }),
  undos: (count) => plural(count, { other: '# vrácení' }),
  helped: 's\u00a0pomocí',

  result: {
    won: 'Vyhráváš!',
    lost: (name) => `Vyhrává ${name}`,
    draw: 'Remíza!',
    beatBest: 'Lepší než tvůj rekord!',
    bestStands: 'Rekord odolal',
    winner: 'Vítěz',
    daily: 'Uloženo jako tvůj výsledek v\u00a0Denní pětce.',
    watchTheirs: 'Hra soupeře',
    watchBest: 'Přehrát rekord',
    sendBack: 'Poslat zpět',
  },
  margin: {
    none: 'Mezi oběma hrami není rozdíl',
    outcome: 'Jen jedna z\u00a0obou her skončila výhrou',
    hints: 'Výhra bez nápovědy',
    stars: (count) =>
      plural(count, { one: 'O\u00a0# hvězdu', few: 'O\u00a0# hvězdy', other: 'O\u00a0# hvězd' }),
    points: (count) => `O\u00a0${points(count)}`,
    moves: (count) => `O\u00a0${moves(count)}`,
    time: (seconds) =>
      plural(seconds, {
        one: 'O\u00a0# sekundu',
        few: 'O\u00a0# sekundy',
        many: 'O\u00a0# sekundy',
        other: 'O\u00a0# sekund',
      }),
  },

  send: {
    title: 'Vyzvi kamaráda',
    about: 'V\u00a0odkazu je toto zadání a tvé tahy. Kamarád si ho zahraje a tvá hra poběží vedle něj.',
    aboutReply: 'Odkaz ukáže kamarádovi oba výsledky a nabídne odvetu.',
    tooLong: 'Tahy se do odkazu nevejdou, a tak nese jen zadání a tvůj výsledek, označený jako neověřený.',
    photo: 'Tvá fotka zůstane v\u00a0tomto zařízení. Pošle se jeden z\u00a0našich obrázků.',
    withName: 'Poslat mé jméno',
    share: 'Sdílet odkaz',
    copy: 'Kopírovat odkaz',
    message: (game, mark) => `Porazíš mě ve hře ${game}? Můj výsledek: ${mark}`,
    reply: {
      mine: (game, mark) => `Ve hře ${game} vyhrávám já! Můj výsledek: ${mark}`,
      theirs: (game, mark) => `Ve hře ${game} vyhráváš ty. Můj výsledek: ${mark}`,
      draw: (game, mark) => `Ve hře ${game} je to remíza! Můj výsledek: ${mark}`,
    },
  },
};
