import type { Place } from '../logic/Problem';
import type { Strings } from './en';
import { formatFor } from './format';

// The player is „ty“, in forms that have no gender. A one-letter preposition never ends a line.
// Counts are whole, so the plural category `many`, which is for fractions, never arises.
const format = formatFor('cs');
const { plural, list, excerpt } = format;

const quote = (input: string): string => `„${excerpt(input)}“`;
const points = (count: number): string => plural(count, { one: '# bod', few: '# body', other: '# bodů' });
const moves = (count: number): string => plural(count, { one: '# tah', few: '# tahy', other: '# tahů' });
const at = ({ line, column }: Place): string => `Řádek ${line}, sloupec ${column}`;

const problems: Strings['problems'] = {
  unknownGame: ({ game }) => `Hra ${quote(game)} tu není.`,
  otherMode: ({ parameter, mode }) => `Parametr ${quote(parameter)} vyžaduje mode=${mode}.`,
  unknownParameter: ({ parameter }) => `Odkaz obsahuje neznámý parametr ${quote(parameter)}.`,
  badChoice: ({ parameter, value, choices }) =>
    `${quote(value)} není platná hodnota parametru ${parameter}. Použij ${list(choices, 'disjunction')}.`,
  badNumber: ({ parameter, value, least, most }) =>
    `${quote(value)} není platná hodnota parametru ${parameter}. Použij celé číslo od ${least} do ${most}.`,
  seedTooLong: ({ limit }) =>
    `Parametr seed je příliš dlouhý. Může mít nejvýše ${plural(limit, { one: '# znak', few: '# znaky', other: '# znaků' })}.`,
  badLetters: ({ value }) => `${quote(value)} není devět písmen od A do Z bez diakritiky.`,
  boardSize: ({ cells, sizes }) =>
    `Deska má ${plural(cells, { one: '# políčko', few: '# políčka', other: '# políček' })}. Musí to být čtverec o\u00a0${list(
      sizes.map((side) => String(side * side)),
      'disjunction',
    )} políčkách.`,
  boardCell: ({ value }) => `${quote(value)} nemůže být políčkem této desky.`,
  boardRepeats: ({ value }) => `Dílek ${value} je na desce dvakrát.`,
  boardUnsolvable: () => 'Tato deska nemá řešení. Stačilo by prohodit libovolné dva dílky.',
  boardFinished: () => 'Tato deska je už dohraná, takže není co hrát.',
  dailyOver: ({ date }) => `Denní výzva pro ${quote(date)} dnes není otevřená.`,
  download: ({ file }) => `Soubor ${file} se nepodařilo načíst. Zkontroluj připojení.`,
  fileTooBig: ({ kilobytes }) => `Soubor je příliš velký. Limit je ${format.number(kilobytes)}\u00a0kB.`,
  fileUnreadable: () => 'Soubor se nepodařilo přečíst. Vyber ho znovu.',
  notBackup: () =>
    'Tento soubor není záloha Pentarcade. Vyber soubor .json vytvořený volbou „Exportovat vše“.',
  backupSyntax: () => 'Záloha není platný JSON. Možná je neúplná nebo omylem upravená.',
  backupEncoding: () =>
    'Záloha byla znovu uložena v\u00a0kódování, ve kterém se ztratila písmena. Ulož ji jako UTF-8.',
  backupNewer: () => 'Záloha pochází z\u00a0novější verze Pentarcade. Importuj ji tam.',
  backupDamaged: ({ place }) => `V\u00a0záloze chybí nebo je chybná hodnota v\u00a0místě „${place}“.`,
  mazeEmpty: () => 'Bludiště je prázdné.',
  mazeTooBig: ({ limit, ...place }) => `${at(place)}: bludiště je větší než ${limit} × ${limit} políček.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}: neznámý znak ${quote(character)}. Použij B, C, T, P, G nebo mezeru.`,
  mazeUnreachableCoin: (place) => `${at(place)}: k\u00a0této minci se nedá dostat.`,
  mazeNoCoins: (place) => `${at(place)}: v\u00a0bludišti nejsou žádné mince. Označ nějaké písmenem C.`,
  mazeRepeatedMark: ({ character, ...place }) => `${at(place)}: ${character} smí být jen jedno.`,
  mazeNoRoom: (place) => `${at(place)}: tady není kam se pohnout.`,
};

const anagram: Strings['games']['anagram'] = {
  title: 'Anagram Magic',
  portalTitle: 'Letter Rabbit',
  tagline: 'Devět písmen, třicet sekund. Najdi nejdelší slovo.',
  prompt: 'Napiš nebo naťukej anglické slovo',
  help: [
    'Slož z\u00a0devíti písmen co nejdelší slovo. Platí jen anglická slova a každé písmeno je za bod.',
    'Hraje se pět kol. V\u00a0posledním boduje jen slovo z\u00a0devíti písmen.',
    'Klepnutím na odpověď vrátíš její poslední písmeno.',
  ],
  keys: 'Piš písmena. Backspace jedno vrátí, Enter odpověď potvrdí.',
  modes: {
    classic: { name: 'Klasika', about: 'Třicet sekund na kolo.' },
    relaxed: { name: 'Pohoda', about: 'Bez časomíry a slova se ověřují už při psaní.' },
  },
  score: 'Body',
  detail: 'Nejdelší',
  rankings: 'Nejlepší hráči',
  pickLetters: 'Vyber devět písmen pro první kolo',
  vowel: 'Samohláska',
  consonant: 'Souhláska',
  randomLetters: '9 náhodných písmen',
  round: 'Kolo',
  shuffle: 'Zamíchat',
  done: 'Hotovo',
  nextRound: 'Další kolo',
  finalRound: 'Najdi slovo z\u00a0devíti písmen',
  verdicts: {
    valid: 'Platí',
    invalid: 'To není slovo',
    empty: 'Bez odpovědi',
    tooShort: 'Nemá devět písmen',
  },
  outOf: (scored, best) => `${points(scored)}, maximum bylo ${best}`,
  bestWords: 'Nejdelší běžná slova',
  rareBest: (best: number): string => `Nejdelší běžná slova (na ${best} je třeba vzácné)`,
  lastWord: (word: string): string => `V posledním kole se hledalo ${word}.`,
  wordWas: 'Hledané slovo bylo',
  letters: (letters) => `Písmena: ${letters}.`,
  answer: (answer) => (answer ? `Odpověď: ${answer}.` : 'Odpověď je prázdná.'),
  used: (letter) => `${letter}, použito`,
  noSuchLetter: 'Toto písmeno není volné.',
  finished: 'A je dohráno!',
  total: (best) => `Nejlepší možný výsledek byl ${best}.`,
};

const spot: Strings['games']['spot'] = {
  title: 'Najdi rozdíly',
  tagline: 'Dva obrázky, pět rozdílů, pokaždé jiných.',
  prompt: 'Klepni na rozdíl v\u00a0kterémkoli obrázku',
  help: [
    'Najdi pět rozdílů a klepni na ně v\u00a0kterémkoli z\u00a0obrázků. Pokaždé jsou jiné.',
    'Každý je za 100 bodů a výhra přidá 10 za každou zbylou sekundu. Chyba stojí 5 sekund.',
    'Přibližuj dvěma prsty nebo kolečkem a tažením se rozhlížej.',
  ],
  keys: 'Šipky posouvají kurzor, Enter vybírá, + a − mění přiblížení a H napoví.',
  modes: {
    classic: { name: 'Klasika', about: '80 sekund na obrázek.' },
    relaxed: { name: 'Pohoda', about: 'Bez časomíry. Za hádání naslepo si chvilku počkáš.' },
    expert: { name: 'Expert', about: '80 sekund a ty nejnenápadnější rozdíly.' },
  },
  score: 'Skóre',
  playAgain: 'Další obrázek',
  newGame: 'Změnit téma',
  pickCategory: 'Vyber si téma',
  categories: { finki: 'FINKI', nature: 'Příroda', animals: 'Zvířata', skopje: 'Skopje' },
  found: 'Nalezeno',
  giveUp: 'Vzdát se',
  penalty: (seconds) => `−${seconds}\u00a0s`,
  miss: 'Tady nic není.',
  slowDown: 'Nadechni se a dobře se dívej…',
  foundCount: (found, all) => `Nalezeno: ${found} z\u00a0${all}.`,
  hinted: 'Podívej se do kroužku.',
  won: 'Máš oko jako rys!',
  gaveUp: 'Snad příště!',
  giveUpDaily: {
    title: 'Vzdát dnešní obrázek?',
    message: 'Počítá se jen první pokus.',
    yes: 'Vzdát se',
    no: 'Hledat dál',
  },
};

const trigame: Strings['games']['trigame'] = {
  title: 'TriGame',
  tagline: 'Spojuj trojúhelníky do čtverců a získej 100 bodů.',
  prompt: 'Táhni prstem nebo použij šipky',
  help: [
    'Každý tah posune všechny dílky až na doraz a přidá nový trojúhelník.',
    'Dva trojúhelníky spojené dlouhou stranou dají žlutý čtverec, +2. Dva žluté dají červený, +8.',
    'Získej 100 bodů, než vyprší čas nebo se deska zaplní.',
  ],
  keys: 'Šipky nebo WASD posouvají, H napoví a U v\u00a0režimu Bez konce vrátí tah.',
  modes: {
    easy: { name: 'Lehká', about: '250 sekund.' },
    medium: { name: 'Střední', about: '100 sekund.' },
    hard: { name: 'Těžká', about: '60 sekund.' },
    endless: { name: 'Bez konce', about: 'Bez časomíry a bez cíle. Blok čtyř červených zmizí za +20.' },
  },
  score: 'Skóre',
  modeLabel: 'Obtížnost',
  next: 'Další',
  shapes: {
    TL: 'levý horní trojúhelník',
    TR: 'pravý horní trojúhelník',
    BR: 'pravý dolní trojúhelník',
    BL: 'levý dolní trojúhelník',
    Y: 'žlutý čtverec',
    R: 'červený čtverec',
  },
  appeared: (shape, row, column) => `Nový ${shape} v\u00a0řádku ${row}, sloupci ${column}.`,
  joinAdvice: 'Sraz dva stejné barvy dlouhými stranami k\u00a0sobě',
  stuck: 'Tímto směrem se nic nepohne.',
  won: 'Stovka!',
  full: 'Došly tahy',
  summary: (score, count) => `${points(score)} za ${moves(count)}`,
};

const maze: Strings['games']['maze'] = {
  title: 'Honba za mincemi',
  portalTitle: 'Světluščino bludiště',
  tagline: 'Posbírej všechny mince. Jdou po tobě čtyři duchové.',
  prompt: 'Začni tahem nebo šipkou doleva či doprava',
  help: [
    'Vyraz doleva nebo doprava a posbírej všechny mince. Směr můžeš zvolit už před zatáčkou.',
    'Dotyk ducha tě stojí jeden ze tří životů.',
    'Po velkém žetonu duchové na chvíli zmodrají: chyť je, každý je za 10 bodů.',
  ],
  keys: 'Směr měníš šipkami nebo klávesami WASD.',
  modes: {
    classic: { name: 'Klasika', about: 'Jedno bludiště a tři životy.' },
    arcade: { name: 'Arkáda', about: 'Nová bludiště, stále rychlejší úrovně a bonus k\u00a0tomu.' },
    practice: { name: 'Trénink', about: 'Zvol si rychlost a sleduj, kam který pronásledovatel míří.' },
    custom: { name: 'Vlastní', about: 'Zahraj si vlastní bludiště z\u00a0textového souboru.' },
  },
  looks: {
    classic: { name: 'Klasika' },
    lantern: {
      name: 'Lucerna',
      words: {
        tagline: 'Posbírej jiskry. Jdou po tobě čtyři noční tvorové.',
        help: [
          'Vyraz doleva nebo doprava a posbírej všechny jiskry. Směr můžeš zvolit už před zatáčkou.',
          'Netopýr Mihotek, sova Houkalka, můra Prášilka i ropucha Kuňka tě připraví o\u00a0život.',
          'Lucerna je na chvíli oslní: chyť je, každý je za 10 bodů.',
        ],
      },
    },
  },
  score: 'Skóre',
  left: 'Zbývá',
  level: 'Úroveň',
  lives: 'Životy',
  speed: 'Rychlost',
  yourMaze: 'Tvoje bludiště',
  mazeAdvice:
    'Uprav, vlož nebo sem přetáhni bludiště. B je zeď, C mince, T žeton, P tvůj start a G domek pronásledovatelů.',
  openFile: 'Otevřít soubor',
  mazeReady: (width, height, coins) =>
    `${width} × ${height}, ${plural(coins, { one: '# mince', few: '# mince', other: '# mincí' })}.`,
  powered: 'Teď je můžeš chytit.',
  caught: (lives) =>
    `Mají tě. ${plural(lives, { one: 'Zbývá # život', few: 'Zbývají # životy', other: 'Zbývá # životů' })}.`,
  cleared: 'Bludiště vysbíráno!',
  gameOver: 'Konec hry',
  reached: (level) => `Dosažená úroveň: ${level}.`,
  gathered: (gathered, all) => `Sebráno: ${gathered} z\u00a0${all}.`,
};

const taquin: Strings['games']['taquin'] = {
  title: 'Taquin',
  tagline: 'Posuň každý tvar zpátky na jeho místo.',
  prompt: 'Klepni na dílek vedle mezery',
  help: [
    'Posouvej dílky, dokud nebudou jako v\u00a0cíli: popořadě, s\u00a0mezerou vpravo dole.',
    'Klepni na dílek vedle mezery nebo táhni prstem. Mimo Klasiku posune klepnutí na vzdálenější dílek celou řadu.',
    'Minimum je nejmenší počet tahů, kterým se dá deska vyřešit.',
  ],
  keys: 'Šipky nebo WASD posunou dílek, H napoví a U vrátí tah.',
  modes: {
    classic: { name: 'Klasika', about: '3 × 3, zamícháno devíti tahy.' },
    '3x3': { name: '3 × 3', about: 'Osm důkladně zamíchaných dílků.' },
    '4x4': { name: '4 × 4', about: 'Slavná patnáctka.' },
    '5x5': { name: '5 × 5', about: 'Dvacet čtyři dílků na dlouhé večery.' },
    custom: { name: 'Vlastní', about: 'Zvol si velikost a míru zamíchání.' },
  },
  score: 'Tahy',
  par: 'Minimum',
  goal: 'Cíl',
  goalIs: 'Cíl: dílky popořadě, řádek po řádku, s\u00a0mezerou na konci.',
  solution: 'Řešení',
  stop: 'Zastavit',
  thinking: 'Přemýšlím…',
  tapToShuffle: 'Klepni kamkoli a zamíchej',
  tapToRestart: 'Klepni a hraj znovu',
  shuffled: 'Zamícháno. Hodně štěstí!',
  impossible: 'Takový tah nejde',
  gap: 'mezera',
  slid: (tile, row, column) => `Dílek ${tile} posunut. Mezera je v\u00a0řádku ${row}, sloupci ${column}.`,
  slide: (tile) => `Posuň dílek ${tile}.`,
  rows: 'Řádky',
  columns: 'Sloupce',
  shuffleMoves: 'Tahy při míchání',
  won: 'Gratulujeme!',
  summary: (count, par) =>
    par === undefined
      ? moves(count)
      : count === par
        ? `${moves(count)}: dokonalá hra`
        : `${moves(count)}; minimum je ${par}`,
};

export const cs: Strings = {
  format,
  problems,
  games: { anagram, spot, trigame, maze, taquin },
  points,

  loading: 'Načítání',
  play: 'Hrát',
  continue: 'Pokračovat',
  resume: 'Pokračovat',
  pause: 'Pauza',
  paused: 'Pozastaveno',
  quit: 'Odejít',
  back: 'Zpět',
  close: 'Zavřít',
  toMenu: 'Menu',
  newGame: 'Nová hra',
  playAgain: 'Hrát znovu',
  howToPlay: 'Jak hrát',
  commonKeys:
    'Escape hru pozastaví. Na ovladači A vybírá, B vrací zpět, Start pozastaví a horní tlačítka vedou ke všemu ostatnímu.',
  optionsOf: (game) => `Možnosti: ${game}`,
  mute: 'Vypnout zvuk',
  unmute: 'Zapnout zvuk',
  fullscreen: 'Celá obrazovka',
  leaveFullscreen: 'Ukončit celou obrazovku',
  game: 'Hra',
  mode: 'Režim',
  look: 'Vzhled',
  board: 'Hrací deska',
  empty: 'prázdné',
  directions: { up: 'Nahoru', left: 'Doleva', down: 'Dolů', right: 'Doprava' },
  hint: 'Nápověda',
  undo: 'Vrátit',
  undone: 'Tah vrácen.',
  notRanked: 'mimo pořadí',
  best: 'Rekord',
  time: 'Čas',
  timeUp: 'Čas vypršel',
  secondsLeft: (seconds) =>
    plural(seconds, { one: 'Zbývá # sekunda', few: 'Zbývají # sekundy', other: 'Zbývá # sekund' }),
  name: 'Jméno',
  yourName: 'Tvoje jméno',
  player: 'Hráč',
  spellingAdvice: 'Nahoru a dolů mění písmeno. Doprava jedno přidá, doleva smaže a tlačítko A potvrdí.',
  copied: 'Zkopírováno',
  copyThis: 'Zkopíruj si tento text',

  discard: {
    title: 'Začít novou hru?',
    message: 'O\u00a0rozehranou hru přijdeš.',
    yes: 'Začít novou',
    no: 'Hrát dál',
  },
  notLoaded: 'Něco se nenačetlo',
  cannotLoadHere:
    'Stránka běží v\u00a0sandboxu nebo je otevřená ze souboru, takže nemůže načíst své části. Použij pentarcade.html, nebo do atributu sandbox přidej allow-same-origin.',
  tryAgain: 'Zkusit znovu',
  carryOn: 'Pokračovat bez toho',
  cannotOpen: 'Tento odkaz nefunguje',
  crashed: 'Něco se pokazilo',
  crashedAdvice: (cause) => `Uložená hra i žebříčky jsou v\u00a0bezpečí. Příčina: ${cause}`,
  storage: {
    unavailable: 'Prohlížeč hře nedovoluje nic uložit, takže se postup ani žebříčky neukládají.',
    full: 'Úložiště je plné, takže se nový postup ani výsledky neukládají.',
    damaged: 'Jeden uložený záznam byl poškozený a je odložen stranou. Vše ostatní je v\u00a0pořádku.',
    newer: 'Záznam z\u00a0novější verze zůstal, jak byl. Jeho změny se neukládají.',
  },

  results: {
    title: 'Výsledky',
    record: 'Nový rekord!',
    seeBoard: 'Ukázat desku',
    copyLink: 'Kopírovat odkaz',
    notKept: (kept: number): string => `Tentokrát to na nejlepších ${kept} nestačilo.`,
    unranked: {
      helped: 'Mimo pořadí kvůli nápovědě nebo vrácenému tahu.',
      given: 'Mimo pořadí, protože zadání pochází z\u00a0odkazu.',
      mode: 'Tento režim nemá žebříček.',
      daily: 'Uloženo jako tvůj výsledek v\u00a0Denní pětce.',
    },
  },
  rankings: {
    title: 'Žebříček',
    place: 'Poř.',
    new: 'nový',
    empty: 'Zatím žádné výsledky. Buď první!',
    showAll: (count) => `Ukázat vše (${count})`,
    showBest: 'Ukázat deset nejlepších',
  },
  daily: {
    title: 'Denní pětka',
    tagline: 'Dnešní výzvy, pro všechny stejné',
    about: 'Počítá se první pokus a k\u00a0udržení série stačí jedna výzva denně.',
    playNext: 'Hrát další',
    share: 'Sdílet',
    streak: (days) => plural(days, { one: 'Série: # den', few: 'Série: # dny', other: 'Série: # dní' }),
    done: (done, all) => `Hotovo: ${done} z\u00a0${all}`,
    withHelp: (result) => `${result}, s\u00a0pomocí`,
  },
  settings: {
    title: 'Nastavení',
    effects: 'Efekty',
    effectsVolume: 'Hlasitost efektů',
    music: 'Hudba',
    musicVolume: 'Hlasitost hudby',
    song: 'Skladba',
    songs: { meadow: 'Louka', arcade: 'Arkáda', night: 'Noc', own: 'Moje skladba' },
    chooseSong: 'Použít vlastní soubor',
    unplayable: (file) => `Tento prohlížeč neumí přehrát ${quote(file)}. Zkus soubor MP3.`,
    songNotKept: 'Skladba teď hraje, ale nepodařilo se ji uložit na příště.',
    language: 'Jazyk',
    reducedMotion: 'Omezit animace',
  },
  backup: {
    title: 'Záloha',
    about:
      'Jeden soubor uchová žebříčky, rozehrané hry, denní výsledky i\u00a0nastavení. Import přidává k\u00a0tomu, co už tu je.',
    exportAll: 'Exportovat vše',
    exportRankings: 'Exportovat žebříčky (CSV)',
    import: 'Importovat zálohu',
    notLoaded: 'Nástroje pro zálohu se nenačetly. Zkontroluj připojení a\u00a0zkus to znovu.',
    refused: 'Nic se neimportovalo',
    imported: 'Záloha je načtena',
    added: (results, games) =>
      `Nové výsledky: ${format.number(results)}. Přidané rozehrané hry: ${format.number(games)}.`,
    unknown: (count) => `Vynechané záznamy, které tato verze nezná: ${format.number(count)}.`,
    notStored: 'Vše se nepodařilo uložit na příště, proto si soubor ponech.',
    clashes: 'Tvé zdejší rozehrané hry zůstaly. Vyber tu, kterou chceš nahradit hrou ze zálohy:',
    replace: { title: 'Použít hru ze zálohy?', yes: 'Nahradit', no: 'Nechat moji' },
    columns: {
      outcome: 'Výsledek',
      score: 'Body nebo tahy',
      milliseconds: 'Čas (ms)',
      detail: 'Podrobnost',
      date: 'Datum',
    },
    outcomes: { won: 'výhra', lost: 'prohra' },
  },
  credits: {
    title: 'Poděkování',
    originals: 'Pravidla pocházejí ze studentských her na GitHubu:',
    thanks:
      'Hra využívá Phaser, písmo Nunito, ikony Lucide, Noto Emoji, zvuky UI SFX a seznamy slov SCOWL. Následují jejich licence.',
  },
};
