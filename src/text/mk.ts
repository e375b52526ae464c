import type { Sentences, SharedProblems } from '../logic/core/Problem';
import type { Strings } from './en';
import { at, format, plural, list, quote, points } from './grammar/mk';

const problems: Sentences<SharedProblems> = {
  unknownGame: ({ game }) => `Нема игра со име ${quote(game)}.`,
  otherMode: ({ parameter, mode }) => `Параметарот ${quote(parameter)} бара mode=${mode}.`,
  unknownParameter: ({ parameter }) => `Линкот има непознат параметар: ${quote(parameter)}.`,
  badChoice: ({ parameter, value, choices }) =>
    `${quote(value)} не е важечка вредност за ${parameter}. Употреби ${list(choices, 'disjunction')}.`,
  badNumber: ({ parameter, value, least, most }) =>
    `${quote(value)} не е важечка вредност за ${parameter}. Употреби цел број од ${least} до ${most}.`,
  seedTooLong: ({ limit }) =>
    `Параметарот seed е предолг. Може да има најмногу ${plural(limit, { one: '# знак', other: '# знаци' })}.`,
  boardSize: ({ cells, sizes }) =>
    `Таблата има ${plural(cells, { one: '# поле', other: '# полиња' })}. Мора да биде квадрат со ${list(
      sizes.map((side) => String(side * side)),
      'disjunction',
    )} полиња.`,
  boardCell: ({ value }) => `${quote(value)} не може да биде поле на оваа табла.`,
  boardFinished: () => 'Оваа табла е веќе завршена, па нема што да се игра.',
  dailyOver: ({ date }) => `Дневниот предизвик за ${quote(date)} не е отворен денес.`,
  download: ({ file }) => `Датотеката ${file} не се вчита. Провери ја интернет-врската.`,
  fileTooBig: ({ kilobytes }) => `Датотеката е преголема. Границата е ${format.number(kilobytes)}\u00a0kB.`,
  fileUnreadable: () => 'Датотеката не може да се прочита. Избери ја повторно.',
  notBackup: () =>
    'Оваа датотека не е резервна копија од Pentarcade. Избери ја .json датотеката направена со „Извези сè“.',
  backupSyntax: (where) =>
    `${at(where)}: резервната копија не е исправен JSON. Можеби е нецелосна или е изменета по грешка.`,
  backupEncoding: (where) =>
    `${at(where)}: резервната копија е презачувана со кодирање во кое се изгубени букви. Зачувај ја како UTF-8.`,
  backupNewer: () => 'Резервната копија е од понова верзија на Pentarcade. Увези ја таму.',
  backupDamaged: ({ place, ...where }) =>
    `${at(where)}: во резервната копија недостига или е погрешна вредноста кај „${place}“.`,
};

export const mk: Strings = {
  format,
  problems,
  points,

  loading: 'Се вчитува',
  play: 'Играј',
  continue: 'Продолжи',
  resume: 'Продолжи',
  pause: 'Пауза',
  paused: 'Пауза',
  quit: 'Излези',
  back: 'Назад',
  close: 'Затвори',
  toMenu: 'Мени',
  newGame: 'Нова игра',
  playAgain: 'Играј пак',
  howToPlay: 'Како се игра',
  commonKeys:
    'Escape паузира. На контролер, A избира, B враќа назад, Start паузира, а горните копчиња водат до сè друго.',
  modes: { title: 'Режими', of: (game) => `Режими: ${game}`, more: 'Повеќе' },
  mute: 'Исклучи звук',
  unmute: 'Вклучи звук',
  fullscreen: 'Цел екран',
  leaveFullscreen: 'Излези од цел екран',
  game: 'Игра',
  mode: 'Режим',
  look: 'Изглед',
  board: 'Табла',
  empty: 'празно',
  directions: { up: 'Горе', left: 'Лево', down: 'Долу', right: 'Десно' },
  hint: 'Помош',
  undo: 'Врати',
  undone: 'Потегот е вратен.',
  notRanked: 'без пласман',
  helpIsUnranked: 'Игрите со помош се без пласман',
  best: 'Рекорд',
  time: 'Време',
  timeUp: 'Времето истече',
  secondsLeft: (seconds) => plural(seconds, { one: 'Уште # секунда', other: 'Уште # секунди' }),
  name: 'Име',
  yourName: 'Твоето име',
  player: 'Играч',
  spellingAdvice: 'Горе и долу ја менуваат буквата. Десно додава, лево брише, а A завршува.',
  copied: 'Копирано',
  copyThis: 'Копирај го овој текст',

  discard: {
    title: 'Ќе почнеш нова игра?',
    message: 'Незавршената игра ќе се изгуби.',
    yes: 'Почни нова',
    no: 'Играј понатаму',
  },
  notLoaded: 'Нешто не се вчита',
  cannotLoadHere:
    'Страницата е во изолирана рамка (sandbox) или е отворена од датотека, па не може да ги вчита своите делови. Користи pentarcade.html или додај allow-same-origin во sandbox на рамката.',
  tryAgain: 'Обиди се пак',
  carryOn: 'Продолжи без тоа',
  newVersion: 'Нова верзија',
  cannotOpen: 'Тој линк не работи',
  crashed: 'Нешто тргна наопаку',
  crashedAdvice: (cause) => `Зачуваната игра и ранг-листите се безбедни. Причина: ${cause}`,
  storage: {
    unavailable:
      'Прелистувачот не ѝ дозволува на играта да чува податоци, па напредокот и ранг-листите не се зачувуваат.',
    full: 'Меморијата е полна, па новиот напредок и новите резултати не се зачувуваат.',
    damaged: 'Еден зачуван запис беше оштетен и е тргнат настрана. Сè друго е во ред.',
    newer: 'Запис од понова верзија е оставен каков што е. Промените во него не се зачувуваат.',
  },

  results: {
    title: 'Резултати',
    record: 'Нов рекорд!',
    oneMore: 'Уште еден обид?',
    copyLink: 'Копирај линк',
    notKept: (kept: number): string => `Овој пат не си меѓу најдобрите ${kept}.`,
    unranked: {
      helped: 'Без пласман, бидејќи е користена помош.',
      forfeit: 'Без пласман, бидејќи играта е предадена без ништо најдено.',
      dailyTwice: 'Не е зачувано: овој предизвик веќе има прв резултат.',
      link: 'Без пласман, бидејќи играта е зададена преку линк.',
      twice: 'Без пласман, бидејќи оваа игра веќе е завршена еднаш.',
      mode: 'Овој режим нема ранг-листа.',
      daily: 'Зачувано како твој резултат во Дневната петка.',
    },
  },
  rankings: {
    title: 'Ранг-листа',
    place: 'Бр.',
    new: 'ново',
    empty: 'Сè уште нема резултати. Постави го првиот!',
    showAll: (count) => `Прикажи ги сите ${count}`,
    showBest: 'Прикажи ги најдобрите десет',
  },
  daily: {
    title: 'Дневна петка',
    tagline: 'Денес истите предизвици за сите',
    about: 'Се брои првиот обид, а еден предизвик дневно ти ја чува серијата.',
    playNext: 'Следна игра',
    share: 'Сподели',
    streak: (days) => plural(days, { one: 'Серија: # ден', other: 'Серија: # дена' }),
    done: (done, all) => `${plural(done, { one: 'Завршен #', other: 'Завршени #' })} од ${all}`,
    withHelp: (result) => `${result}, со помош`,
  },
  settings: {
    title: 'Поставки',
    muted: 'Звукот е исклучен.',
    mutedByHost: 'Оваа страница го исклучи звукот.',
    effects: 'Ефекти',
    effectsVolume: 'Јачина на ефектите',
    music: 'Музика',
    musicVolume: 'Јачина на музиката',
    song: 'Песна',
    songs: { game: 'По игра', meadow: 'Ливада', arcade: 'Аркада', night: 'Ноќ', own: 'Моја песна' },
    chooseSong: 'Избери своја датотека',
    unplayable: (file) => `Прелистувачот не може да ја пушти ${quote(file)}. Пробај со MP3-датотека.`,
    songNotKept: 'Песната свири сега, но не можеше да се зачува за следниот пат.',
    language: 'Јазик',
    reducedMotion: 'Помалку анимации',
  },
  backup: {
    title: 'Резервна копија',
    about:
      'Една датотека ги чува ранг-листите, незавршените игри, дневните резултати и поставките. Увозот додава на она што е веќе тука.',
    exportAll: 'Извези сè',
    exportRankings: 'Извези ранг-листи (CSV)',
    import: 'Увези резервна копија',
    notLoaded: 'Алатките за резервна копија не се вчитаа. Провери ја врската и обиди се пак.',
    refused: 'Ништо не е увезено',
    imported: 'Копијата е увезена',
    added: (results, games) =>
      `Нови резултати: ${format.number(results)}. Додадени незавршени игри: ${format.number(games)}.`,
    unknown: (count) => `Записи изоставени затоа што оваа верзија не ги познава: ${format.number(count)}.`,
    notStored: 'Не можеше сè да се зачува за следниот пат, па чувај ја датотеката.',
    clashes: 'Твоите незавршени игри тука се задржани. Избери една за да ја замениш со онаа од копијата:',
    replace: { title: 'Ќе ја земеш играта од копијата?', yes: 'Замени', no: 'Задржи ја мојата' },
    columns: {
      outcome: 'Исход',
      score: 'Поени или потези',
      milliseconds: 'Време (ms)',
      detail: 'Детал',
      date: 'Датум',
    },
    outcomes: { won: 'победа', lost: 'пораз' },
  },
  credits: {
    title: 'Заслуги',
    originals: 'Правилата потекнуваат од студентски игри на GitHub:',
    thanks:
      'Направено со Phaser, фонтот Nunito, иконите Lucide, Noto Emoji и списоците со зборови SCOWL. Следуваат нивните лиценци.',
  },
};
