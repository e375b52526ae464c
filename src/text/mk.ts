import type { Place } from '../logic/Problem';
import type { Strings } from './en';
import { formatFor } from './format';

// The player is „ти“, in forms that have no gender.
const format = formatFor('mk');
const { plural, list, excerpt } = format;

const quote = (input: string): string => `„${excerpt(input)}“`;
const points = (count: number): string => plural(count, { one: '# поен', other: '# поени' });
const moves = (count: number): string => plural(count, { one: '# потег', other: '# потези' });
const at = ({ line, column }: Place): string => `Ред ${line}, колона ${column}`;

const problems: Strings['problems'] = {
  unknownGame: ({ game }) => `Нема игра со име ${quote(game)}.`,
  otherMode: ({ parameter, mode }) => `Параметарот ${quote(parameter)} бара mode=${mode}.`,
  unknownParameter: ({ parameter }) => `Линкот има непознат параметар: ${quote(parameter)}.`,
  badChoice: ({ parameter, value, choices }) =>
    `${quote(value)} не е важечка вредност за ${parameter}. Употреби ${list(choices, 'disjunction')}.`,
  badNumber: ({ parameter, value, least, most }) =>
    `${quote(value)} не е важечка вредност за ${parameter}. Употреби цел број од ${least} до ${most}.`,
  seedTooLong: ({ limit }) =>
    `Параметарот seed е предолг. Може да има најмногу ${plural(limit, { one: '# знак', other: '# знаци' })}.`,
  badLetters: ({ value }) => `${quote(value)} не се состои од девет латинични букви од A до Z.`,
  boardSize: ({ cells, sizes }) =>
    `Таблата има ${plural(cells, { one: '# поле', other: '# полиња' })}. Мора да биде квадрат со ${list(
      sizes.map((side) => String(side * side)),
      'disjunction',
    )} полиња.`,
  boardCell: ({ value }) => `${quote(value)} не може да биде поле на оваа табла.`,
  boardRepeats: ({ value }) => `Плочката ${value} се појавува двапати на таблата.`,
  boardUnsolvable: () => 'Оваа табла нема решение. Ќе има ако кои било две плочки си ги заменат местата.',
  boardFinished: () => 'Оваа табла е веќе завршена, па нема што да се игра.',
  dailyOver: ({ date }) => `Дневниот предизвик за ${quote(date)} не е отворен денес.`,
  download: ({ file }) => `Датотеката ${file} не се вчита. Провери ја интернет-врската.`,
  fileTooBig: ({ kilobytes }) => `Датотеката е преголема. Границата е ${format.number(kilobytes)}\u00a0kB.`,
  fileUnreadable: () => 'Датотеката не може да се прочита. Избери ја повторно.',
  notBackup: () =>
    'Оваа датотека не е резервна копија од Pentarcade. Избери ја .json датотеката направена со „Извези сè“.',
  backupSyntax: () => 'Резервната копија не е исправен JSON. Можеби е нецелосна или е изменета по грешка.',
  backupEncoding: () =>
    'Резервната копија е презачувана со кодирање во кое се изгубени букви. Зачувај ја како UTF-8.',
  backupNewer: () => 'Резервната копија е од понова верзија на Pentarcade. Увези ја таму.',
  backupDamaged: ({ place }) => `Во резервната копија недостига или е погрешна вредноста кај „${place}“.`,
  mazeEmpty: () => 'Лавиринтот е празен.',
  mazeTooBig: ({ limit, ...place }) => `${at(place)}: лавиринтот е поголем од ${limit} × ${limit} полиња.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}: непознат знак ${quote(character)}. Употреби латинични B, C, T, P, G или празно место.`,
  mazeUnreachableCoin: (place) => `${at(place)}: до оваа паричка не може да се стигне.`,
  mazeNoCoins: (place) => `${at(place)}: во лавиринтот нема парички. Означи неколку со латинично C.`,
  mazeRepeatedMark: ({ character, ...place }) => `${at(place)}: може да има само едно ${character}.`,
  mazeNoRoom: (place) => `${at(place)}: тука нема простор за движење.`,
};

const anagram: Strings['games']['anagram'] = {
  title: 'Anagram Magic',
  portalTitle: 'Letter Rabbit',
  tagline: 'Девет букви, 30 секунди. Најди го најдолгиот збор.',
  prompt: 'Пишувај или допирај букви за англиски збор',
  help: [
    'Од девет букви состави што подолг збор. Важат само англиски зборови, а секоја буква носи поен.',
    'Има пет рунди. Во последната, поени носи само збор од девет букви.',
    'Допри го одговорот за да ја вратиш последната буква.',
  ],
  keys: 'Пишувај ги буквите. Backspace враќа една, а Enter потврдува.',
  modes: {
    classic: { name: 'Класично', about: 'Триесет секунди по рунда.' },
    relaxed: { name: 'Опуштено', about: 'Без часовник, а зборовите се проверуваат додека пишуваш.' },
  },
  score: 'Поени',
  detail: 'Најдолг збор',
  rankings: 'Најдобри играчи',
  pickLetters: 'Избери девет букви за првата рунда',
  vowel: 'Самогласка',
  consonant: 'Согласка',
  randomLetters: '9 случајни букви',
  round: 'Рунда',
  shuffle: 'Измешај',
  done: 'Готово',
  nextRound: 'Нова рунда',
  finalRound: 'Најди го зборот од девет букви',
  verdicts: {
    valid: 'Важи',
    invalid: 'Нема таков збор',
    empty: 'Нема одговор',
    tooShort: 'Нема девет букви',
  },
  outOf: (scored, best) => `${points(scored)} од можни ${best}`,
  bestWords: 'Најдолги познати зборови',
  rareBest: (best: number): string => `Најдолги познати (за ${best} треба редок збор)`,
  lastWord: (word: string): string => `Зборот во последната рунда беше ${word}.`,
  wordWas: 'Зборот беше',
  letters: (letters) => `Букви: ${letters}.`,
  answer: (answer) => (answer ? `Одговор: ${answer}.` : 'Одговорот е празен.'),
  used: (letter) => `${letter}, искористена`,
  noSuchLetter: 'Таа буква не е слободна.',
  finished: 'Тоа беше сè!',
  total: (best) => `Најдобриот можен резултат беше ${best}.`,
};

const spot: Strings['games']['spot'] = {
  title: 'Најди ги разликите',
  tagline: 'Две слики, пет разлики, секој пат нови.',
  prompt: 'Допри разлика на која било слика',
  help: [
    'Најди пет разлики и допри ги на која било од двете слики. Секој пат се нови.',
    'Секоја носи 100 поени, а победата уште по 10 за секоја преостаната секунда. Промашувањето чини 5 секунди.',
    'Зумирај со два прста или со тркалцето и влечи за да разгледаш.',
  ],
  keys: 'Стрелките го движат покажувачот, Enter избира, + и − зумираат, а H дава помош.',
  modes: {
    classic: { name: 'Класично', about: '80 секунди по слика.' },
    relaxed: { name: 'Опуштено', about: 'Без часовник. Ако погодуваш наслепо, ќе почекаш малку.' },
    expert: { name: 'Експерт', about: '80 секунди и најсуптилните разлики.' },
  },
  score: 'Поени',
  playAgain: 'Следна слика',
  newGame: 'Смени тема',
  pickCategory: 'Избери тема',
  categories: { finki: 'ФИНКИ', nature: 'Природа', animals: 'Животни', skopje: 'Скопје' },
  found: 'Најдени',
  giveUp: 'Откажи се',
  penalty: (seconds) => `−${seconds}\u00a0сек.`,
  miss: 'Тука нема ништо.',
  slowDown: 'Земи здив и погледни убаво…',
  foundCount: (found, all) => `${plural(found, { one: 'Најдена #', other: 'Најдени #' })} од ${all}.`,
  hinted: 'Погледни во кругот.',
  won: 'Око соколово!',
  gaveUp: 'Следниот пат!',
  giveUpDaily: {
    title: 'Ќе се откажеш од денешната слика?',
    message: 'Се брои само првиот обид.',
    yes: 'Откажи се',
    no: 'Барај уште',
  },
};

const trigame: Strings['games']['trigame'] = {
  title: 'TriGame',
  tagline: 'Спојувај триаголници во квадрати и стигни до 100.',
  prompt: 'Повлечи или користи ги стрелките',
  help: [
    'Секој потег ги лизга сите фигури до крај и носи нов триаголник.',
    'Два триаголника споени по долгата страна даваат жолт квадрат, +2. Два жолти даваат црвен, +8.',
    'Стигни до 100 пред да истече времето или да се наполни таблата.',
  ],
  keys: 'Стрелките или WASD лизгаат, H дава помош, а U враќа потег во режимот „Бескрајно“.',
  modes: {
    easy: { name: 'Лесно', about: '250 секунди.' },
    medium: { name: 'Средно', about: '100 секунди.' },
    hard: { name: 'Тешко', about: '60 секунди.' },
    endless: { name: 'Бескрајно', about: 'Без часовник и без цел. Блок од четири црвени исчезнува за +20.' },
  },
  score: 'Поени',
  modeLabel: 'Тежина',
  next: 'Следен',
  shapes: {
    TL: 'горен лев триаголник',
    TR: 'горен десен триаголник',
    BR: 'долен десен триаголник',
    BL: 'долен лев триаголник',
    Y: 'жолт квадрат',
    R: 'црвен квадрат',
  },
  appeared: (shape, row, column) => `Нов ${shape} во ред ${row}, колона ${column}.`,
  joinAdvice: 'Спој два со иста боја по долгата страна',
  stuck: 'Натаму ништо не мрда.',
  won: 'Стотка!',
  full: 'Нема повеќе потези',
  summary: (score, count) => `${points(score)} во ${moves(count)}`,
};

const maze: Strings['games']['maze'] = {
  title: 'Лов на парички',
  portalTitle: 'Лавиринт на светулката',
  tagline: 'Собери ги сите парички. Те бркаат четири духови.',
  prompt: 'За почеток повлечи или притисни лево или десно',
  help: [
    'Тргни лево или десно и собери ги сите парички. Насоката можеш да ја избереш и пред свиокот.',
    'Ако те допре дух, губиш еден од трите животи.',
    'Големиот жетон накратко ги прави духовите сини: фати ги за по 10 поени.',
  ],
  keys: 'Движи се со стрелките или со WASD.',
  modes: {
    classic: { name: 'Класично', about: 'Еден лавиринт и три животи.' },
    arcade: { name: 'Аркада', about: 'Нови лавиринти, сè побрзи нивоа и бонус за грабање.' },
    practice: { name: 'Вежбање', about: 'Избери брзина и гледај каде оди секој гонител.' },
    custom: { name: 'По желба', about: 'Играј во свој лавиринт од текстуална датотека.' },
  },
  looks: {
    classic: { name: 'Класичен' },
    lantern: {
      name: 'Фенер',
      words: {
        tagline: 'Собери ги искрите. Те бркаат четири ноќни суштества.',
        help: [
          'Тргни лево или десно и собери ги сите искри. Насоката можеш да ја избереш и пред свиокот.',
          'Лилјакот Прпо, бувот Хуху, молецот Прашко и жабата Крека ти одземаат по еден живот.',
          'Фенерот накратко ги заслепува: фати ги за по 10 поени.',
        ],
      },
    },
  },
  score: 'Поени',
  left: 'Уште',
  level: 'Ниво',
  lives: 'Животи',
  speed: 'Брзина',
  yourMaze: 'Твојот лавиринт',
  mazeAdvice:
    'Уреди, залепи или довлечи лавиринт, на латиница. B е ѕид, C паричка, T жетон, P твојот старт, а G куќата на гонителите.',
  openFile: 'Отвори датотека',
  mazeReady: (width, height, coins) =>
    `${width} × ${height}, со ${plural(coins, { one: '# паричка', other: '# парички' })}.`,
  powered: 'Сега можеш да ги фатиш.',
  caught: (lives) =>
    `Те фатија. ${plural(lives, { one: 'Ти останува # живот', other: 'Ти остануваат # животи' })}.`,
  cleared: 'Лавиринтот е исчистен!',
  gameOver: 'Крај на играта',
  reached: (level) => `Стигна до ниво ${level}.`,
  gathered: (gathered, all) => `${plural(gathered, { one: 'Собрана #', other: 'Собрани #' })} од ${all}.`,
};

const taquin: Strings['games']['taquin'] = {
  title: 'Taquin',
  tagline: 'Врати ја секоја форма на своето место.',
  prompt: 'Допри плочка до празното поле',
  help: [
    'Лизгај ги плочките додека не ја добиеш целта: по ред, со празното поле долу десно.',
    'Допри плочка до празното поле или повлечи. Освен во „Класично“, допир подалеку го лизга целиот ред.',
    'Минимум е најмалиот број потези со кои може да се реши таблата.',
  ],
  keys: 'Стрелките или WASD лизгаат плочка, H дава помош, а U враќа потег.',
  modes: {
    classic: { name: 'Класично', about: '3 × 3, измешано со девет потези.' },
    '3x3': { name: '3 × 3', about: 'Осум плочки, целосно измешани.' },
    '4x4': { name: '4 × 4', about: 'Познатата сложувалка со петнаесет плочки.' },
    '5x5': { name: '5 × 5', about: 'Дваесет и четири плочки, за долга игра.' },
    custom: { name: 'По желба', about: 'Избери големина и колку да се измеша.' },
  },
  score: 'Потези',
  par: 'Минимум',
  goal: 'Цел',
  goalIs: 'Целта: плочките подредени ред по ред, со празното поле на крајот.',
  solution: 'Решение',
  stop: 'Стоп',
  thinking: 'Размислувам…',
  tapToShuffle: 'Допри каде било за мешање',
  tapToRestart: 'Допри за нова игра',
  shuffled: 'Измешано. Со среќа!',
  impossible: 'Тој потег не е можен',
  gap: 'празно поле',
  slid: (tile, row, column) =>
    `Плочката ${tile} е поместена. Празното поле е во ред ${row}, колона ${column}.`,
  slide: (tile) => `Помести ја плочката ${tile}.`,
  rows: 'Редови',
  columns: 'Колони',
  shuffleMoves: 'Потези за мешање',
  won: 'Честитки!',
  summary: (count, par) =>
    par === undefined
      ? moves(count)
      : count === par
        ? `${moves(count)}: совршена игра`
        : `${moves(count)}; минимумот е ${par}`,
};

export const mk: Strings = {
  format,
  problems,
  games: { anagram, spot, trigame, maze, taquin },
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
  optionsOf: (game) => `Опции: ${game}`,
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
    seeBoard: 'Види ја таблата',
    copyLink: 'Копирај линк',
    notKept: (kept: number): string => `Овој пат не си меѓу најдобрите ${kept}.`,
    unranked: {
      helped: 'Без пласман, бидејќи е користена помош или е вратен потег.',
      given: 'Без пласман, бидејќи играта е зададена преку линк.',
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
    effects: 'Ефекти',
    effectsVolume: 'Јачина на ефектите',
    music: 'Музика',
    musicVolume: 'Јачина на музиката',
    song: 'Песна',
    songs: { meadow: 'Ливада', arcade: 'Аркада', night: 'Ноќ', own: 'Моја песна' },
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
      'Направено со Phaser, фонтот Nunito, иконите Lucide, Noto Emoji, звуците UI SFX и списоците со зборови SCOWL. Следуваат нивните лиценци.',
  },
};
