import type { Sentences, SharedProblems } from '../logic/core/Problem';
import type { Strings } from './en';
import { at, format, plural, list, quote, points } from './grammar/cs';

const problems: Sentences<SharedProblems> = {
  unknownGame: ({ game }) => `Hra ${quote(game)} tu není.`,
  otherMode: ({ parameter, mode }) => `Parametr ${quote(parameter)} vyžaduje mode=${mode}.`,
  unknownParameter: ({ parameter }) => `Odkaz obsahuje neznámý parametr ${quote(parameter)}.`,
  badChoice: ({ parameter, value, choices }) =>
    `${quote(value)} není platná hodnota parametru ${parameter}. Použij ${list(choices, 'disjunction')}.`,
  badNumber: ({ parameter, value, least, most }) =>
    `${quote(value)} není platná hodnota parametru ${parameter}. Použij celé číslo od ${least} do ${most}.`,
  seedTooLong: ({ limit }) =>
    `Parametr seed je příliš dlouhý. Může mít nejvýše ${plural(limit, { one: '# znak', few: '# znaky', other: '# znaků' })}.`,
  boardSize: ({ cells, sizes }) =>
    `Deska má ${plural(cells, { one: '# políčko', few: '# políčka', other: '# políček' })}. Musí to být čtverec o\u00a0${list(
      sizes.map((side) => String(side * side)),
      'disjunction',
    )} políčkách.`,
  boardCell: ({ value }) => `${quote(value)} nemůže být políčkem této desky.`,
  boardFinished: () => 'Tato deska je už dohraná, takže není co hrát.',
  dailyOver: ({ date }) => `Denní výzva pro ${quote(date)} dnes není otevřená.`,
  download: ({ file }) => `Soubor ${file} se nepodařilo načíst. Zkontroluj připojení.`,
  fileTooBig: ({ kilobytes }) => `Soubor je příliš velký. Limit je ${format.number(kilobytes)}\u00a0kB.`,
  fileUnreadable: () => 'Soubor se nepodařilo přečíst. Vyber ho znovu.',
  notBackup: () =>
    'Tento soubor není záloha Pentarcade. Vyber soubor .json vytvořený volbou „Exportovat vše“.',
  backupSyntax: (where) => `${at(where)}: záloha není platný JSON. Možná je neúplná nebo omylem upravená.`,
  backupEncoding: (where) =>
    `${at(where)}: záloha byla znovu uložena v\u00a0kódování, ve kterém se ztratila písmena. Ulož ji jako UTF-8.`,
  backupNewer: () => 'Záloha pochází z\u00a0novější verze Pentarcade. Importuj ji tam.',
  backupDamaged: ({ place, ...where }) =>
    `${at(where)}: v\u00a0záloze chybí nebo je chybná hodnota v\u00a0místě „${place}“.`,
};

export const cs: Strings = {
  format,
  problems,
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
      link: 'Mimo pořadí, protože zadání pochází z\u00a0odkazu.',
      twice: 'Mimo pořadí, protože tato hra už byla jednou dohrána.',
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
