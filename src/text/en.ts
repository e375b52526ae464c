import type { Sentences, SharedProblems } from '../logic/core/Problem';
import { at, format, plural, list, excerpt, points } from './grammar/en';

const problems: Sentences<SharedProblems> = {
  unknownGame: ({ game }) => `There is no game called “${excerpt(game)}”.`,
  otherMode: ({ parameter, mode }) => `The parameter “${parameter}” needs mode=${mode}.`,
  unknownParameter: ({ parameter }) => `The link has an unknown parameter, “${excerpt(parameter)}”.`,
  badChoice: ({ parameter, value, choices }) =>
    `“${excerpt(value)}” is not a valid ${parameter}. Use ${list(choices, 'disjunction')}.`,
  badNumber: ({ parameter, value, least, most }) =>
    `“${excerpt(value)}” is not valid for ${parameter}. Use a whole number from ${least} to ${most}.`,
  seedTooLong: ({ limit }) => `The seed is too long. It can have up to ${limit} characters.`,
  boardSize: ({ cells, sizes }) =>
    `The board has ${plural(cells, { one: '# cell', other: '# cells' })}. It must be a square of ${list(
      sizes.map((side) => String(side * side)),
      'disjunction',
    )}.`,
  boardCell: ({ value }) => `“${excerpt(value)}” cannot be a cell of this board.`,
  boardFinished: () => 'This board is already finished, so there is nothing to play.',
  dailyOver: ({ date }) => `The daily challenge for “${excerpt(date)}” is not open today.`,
  download: ({ file }) => `The file ${file} could not be loaded. Check your connection.`,
  fileTooBig: ({ kilobytes }) => `The file is too big. The limit is ${format.number(kilobytes)} kB.`,
  fileUnreadable: () => 'The file could not be read. Choose it again.',
  notBackup: () =>
    'This file is not a Pentarcade backup. Choose the .json file that “Export everything” made.',
  backupSyntax: (where) =>
    `${at(where)}: the backup is not valid JSON. It may have been cut short, or edited by mistake.`,
  backupEncoding: (where) =>
    `${at(where)}: the backup was saved again in an encoding that has lost letters. Save it as UTF-8.`,
  backupNewer: () => 'The backup comes from a newer version of Pentarcade. Import it there.',
  backupDamaged: ({ place, ...where }) =>
    `${at(where)}: the backup has a missing or wrong value at “${place}”.`,
};

export const en = {
  format,
  problems,
  points,

  loading: 'Loading',
  play: 'Play',
  continue: 'Continue',
  resume: 'Resume',
  pause: 'Pause',
  paused: 'Paused',
  quit: 'Quit',
  back: 'Back',
  close: 'Close',
  toMenu: 'Menu',
  newGame: 'New Game',
  playAgain: 'Play Again',
  howToPlay: 'How to play',
  commonKeys:
    'Escape pauses. On a gamepad, A picks, B goes back, Start pauses, and the shoulder buttons reach the rest.',
  modes: { title: 'Modes', of: (game: string): string => `Modes: ${game}`, more: 'More' },
  mute: 'Turn sound off',
  unmute: 'Turn sound on',
  fullscreen: 'Full screen',
  leaveFullscreen: 'Leave full screen',
  game: 'Game',
  mode: 'Mode',
  look: 'Look',
  board: 'Board',
  empty: 'empty',
  directions: { up: 'Up', left: 'Left', down: 'Down', right: 'Right' },
  hint: 'Hint',
  undo: 'Undo',
  undone: 'Move undone.',
  notRanked: 'not ranked',
  helpIsUnranked: 'Games with help are not ranked',
  best: 'Best',
  time: 'Time',
  timeUp: 'Time’s up',
  secondsLeft: (seconds: number): string =>
    plural(seconds, { one: '# second left', other: '# seconds left' }),
  name: 'Name',
  yourName: 'Your name',
  player: 'Player',
  spellingAdvice: 'Up and down change the letter. Right adds one, left removes one, and A finishes.',
  copied: 'Copied',
  copyThis: 'Copy this text',

  discard: {
    title: 'Start a new game?',
    message: 'Your unfinished game will be lost.',
    yes: 'Start new',
    no: 'Keep playing',
  },
  notLoaded: 'Something did not load',
  cannotLoadHere:
    'This page is in a sandbox or was opened from a file, so it cannot load its parts. Use pentarcade.html, or add allow-same-origin to the frame’s sandbox.',
  tryAgain: 'Try again',
  carryOn: 'Go on without it',
  newVersion: 'New version',
  cannotOpen: 'That link does not work',
  crashed: 'Something went wrong',
  crashedAdvice: (cause: string): string => `Your saved game and your rankings are safe. The cause: ${cause}`,
  storage: {
    unavailable:
      'This browser is not letting the game store anything, so progress and rankings are not saved.',
    full: 'Storage is full, so new progress and rankings are not saved.',
    damaged: 'A saved record was damaged and has been set aside. Everything else is intact.',
    newer: 'A record from a newer version was left as it is. Changes to it are not saved.',
  },

  results: {
    title: 'Results',
    record: 'New record!',
    oneMore: 'One more try?',
    copyLink: 'Copy link',
    notKept: (kept: number): string => `Not among the best ${kept} this time.`,
    unranked: {
      helped: 'Not ranked, because it was played with help.',
      forfeit: 'Not ranked, because it was given up with nothing found.',
      dailyTwice: 'Not saved: this challenge already has its first result.',
      link: 'Not ranked, because the deal came from a link.',
      twice: 'Not ranked, because this game has been finished before.',
      mode: 'This mode is not ranked.',
      daily: 'Saved as your Daily Five result.',
    },
  },
  rankings: {
    title: 'Rankings',
    place: 'No.',
    new: 'new',
    empty: 'No results yet. Be the first!',
    showAll: (count: number): string => `Show all ${count}`,
    showBest: 'Show the best ten',
  },
  daily: {
    title: 'Daily Five',
    tagline: 'The same challenges for everyone today',
    about: 'The first attempt counts, and one challenge a day keeps your streak.',
    playNext: 'Play next',
    share: 'Share',
    streak: (days: number): string => plural(days, { other: '#-day streak' }),
    done: (done: number, all: number): string => `${done} of ${all} done`,
    withHelp: (result: string): string => `${result}, with help`,
  },
  settings: {
    title: 'Settings',
    muted: 'The sound is off.',
    mutedByHost: 'This site has turned the sound off.',
    effects: 'Effects',
    effectsVolume: 'Effects volume',
    music: 'Music',
    musicVolume: 'Music volume',
    song: 'Song',
    songs: { game: 'Game’s own', meadow: 'Meadow', arcade: 'Arcade', night: 'Night', own: 'My song' },
    chooseSong: 'Use my own file',
    unplayable: (file: string): string => `This browser cannot play “${excerpt(file)}”. Try an MP3 file.`,
    songNotKept: 'The song plays now, but it could not be stored for next time.',
    language: 'Language',
    reducedMotion: 'Reduce motion',
  },
  backup: {
    title: 'Backup',
    about:
      'One file holds your rankings, unfinished games, daily results and settings. An import adds to what is here.',
    exportAll: 'Export everything',
    exportRankings: 'Export rankings (CSV)',
    import: 'Import a backup',
    notLoaded: 'The backup tools could not be loaded. Check your connection and try again.',
    refused: 'Nothing was imported',
    imported: 'Backup imported',
    added: (results: number, games: number): string =>
      `New results: ${format.number(results)}. Unfinished games added: ${format.number(games)}.`,
    unknown: (count: number): string =>
      `Records left out because this version does not know them: ${format.number(count)}.`,
    notStored: 'Not all of it could be stored for next time, so keep the file.',
    clashes: 'Your unfinished games here were kept. Choose one to replace it with the backup’s:',
    replace: { title: 'Use the backup’s game?', yes: 'Replace', no: 'Keep mine' },
    columns: {
      outcome: 'Outcome',
      score: 'Score or moves',
      milliseconds: 'Time (ms)',
      detail: 'Detail',
      date: 'Date',
    },
    outcomes: { won: 'won', lost: 'lost' },
  },
  credits: {
    title: 'Credits',
    originals: 'The rules come from student games on GitHub:',
    thanks:
      'Made with Phaser, the Nunito font, Lucide icons, Noto Emoji and the SCOWL word lists. Their notices follow.',
  },
};

/** Every other language has this type, so a missing key fails the type check. */
export type Strings = typeof en;
