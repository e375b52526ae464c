import type { Place, ProblemDetails, ProblemKind } from '../logic/Problem';
import { formatFor } from './format';

const format = formatFor('en');
const { plural, list, excerpt } = format;

const points = (count: number): string => plural(count, { one: '# point', other: '# points' });
const moves = (count: number): string => plural(count, { one: '# move', other: '# moves' });
const at = ({ line, column }: Place): string => `Line ${line}, column ${column}`;

const problems: { [Kind in ProblemKind]: (details: ProblemDetails[Kind]) => string } = {
  unknownGame: ({ game }) => `There is no game called “${excerpt(game)}”.`,
  otherMode: ({ parameter, mode }) => `The parameter “${parameter}” needs mode=${mode}.`,
  unknownParameter: ({ parameter }) => `The link has an unknown parameter, “${excerpt(parameter)}”.`,
  badChoice: ({ parameter, value, choices }) =>
    `“${excerpt(value)}” is not a valid ${parameter}. Use ${list(choices, 'disjunction')}.`,
  badNumber: ({ parameter, value, least, most }) =>
    `“${excerpt(value)}” is not valid for ${parameter}. Use a whole number from ${least} to ${most}.`,
  seedTooLong: ({ limit }) => `The seed is too long. It can have up to ${limit} characters.`,
  badLetters: ({ value }) => `“${excerpt(value)}” is not nine letters from A to Z.`,
  boardSize: ({ cells, sizes }) =>
    `The board has ${plural(cells, { one: '# cell', other: '# cells' })}. It must be a square of ${list(
      sizes.map((side) => String(side * side)),
      'disjunction',
    )}.`,
  boardCell: ({ value }) => `“${excerpt(value)}” cannot be a cell of this board.`,
  boardRepeats: ({ value }) => `The board has tile ${value} twice.`,
  boardUnsolvable: () => 'This board cannot be solved. Swapping any two tiles would make it solvable.',
  boardFinished: () => 'This board is already finished, so there is nothing to play.',
  dailyOver: ({ date }) => `The daily challenge for “${excerpt(date)}” is not open today.`,
  download: ({ file }) => `The file ${file} could not be loaded. Check your connection.`,
  fileTooBig: ({ kilobytes }) => `The file is too big. The limit is ${format.number(kilobytes)} kB.`,
  fileUnreadable: () => 'The file could not be read. Choose it again.',
  notBackup: () =>
    'This file is not a Pentarcade backup. Choose the .json file that “Export everything” made.',
  backupSyntax: () => 'The backup is not valid JSON. It may have been cut short, or edited by mistake.',
  backupEncoding: () => 'The backup was saved again in an encoding that has lost letters. Save it as UTF-8.',
  backupNewer: () => 'The backup comes from a newer version of Pentarcade. Import it there.',
  backupDamaged: ({ place }) => `The backup has a missing or wrong value at “${place}”.`,
  mazeEmpty: () => 'The maze is empty.',
  mazeTooBig: ({ limit, ...place }) => `${at(place)}: the maze is larger than ${limit} by ${limit} cells.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}: unknown character “${excerpt(character)}”. Use B, C, T, P, G or a space.`,
  mazeUnreachableCoin: (place) => `${at(place)}: this coin cannot be reached.`,
  mazeNoCoins: (place) => `${at(place)}: the maze has no coins. Mark some with C.`,
  mazeRepeatedMark: ({ character, ...place }) => `${at(place)}: there can be only one ${character}.`,
  mazeNoRoom: (place) => `${at(place)}: there is no room to move here.`,
};

const anagram = {
  title: 'Anagram Magic',
  portalTitle: 'Letter Rabbit',
  tagline: 'Nine letters, thirty seconds. Find the longest word.',
  prompt: 'Type or tap letters to make a word',
  help: [
    'Make the longest English word that you can from nine letters. Each letter scores a point.',
    'There are five rounds. In the last, only a nine-letter word scores.',
    'Tap your answer to take back its last letter.',
  ],
  keys: 'Type the letters. Backspace takes one back, and Enter submits.',
  modes: {
    classic: { name: 'Classic', about: 'Thirty seconds a round.' },
    relaxed: { name: 'Relaxed', about: 'No clock, and words are checked as you type.' },
  },
  score: 'Points',
  detail: 'Longest word',
  rankings: 'Best Players',
  pickLetters: 'Pick nine letters for the first round',
  vowel: 'Vowel',
  consonant: 'Consonant',
  randomLetters: '9 Random Letters',
  round: 'Round',
  shuffle: 'Shuffle',
  done: 'I am done',
  nextRound: 'Next Round',
  finalRound: 'Find the nine-letter word',
  verdicts: { valid: 'Valid', invalid: 'Not a word', empty: 'No answer', tooShort: 'Not nine letters' },
  outOf: (scored: number, best: number): string => `${points(scored)} out of a possible ${best}`,
  bestWords: 'Longest familiar words',
  rareBest: (best: number): string => `Longest familiar words (${best} takes a rare one)`,
  lastWord: (word: string): string => `The last round’s word was ${word}.`,
  wordWas: 'The word was',
  letters: (letters: string): string => `Letters: ${letters}.`,
  answer: (answer: string): string => (answer ? `Answer: ${answer}.` : 'The answer is empty.'),
  used: (letter: string): string => `${letter}, used`,
  noSuchLetter: 'That letter is not free.',
  finished: 'That’s the game!',
  total: (best: number): string => `The best possible was ${best}.`,
};

const spot = {
  title: 'Spot the Difference',
  tagline: 'Two pictures, five changes, new every time.',
  prompt: 'Tap a difference on either picture',
  help: [
    'Find five differences, and tap each on either picture. They are new every time.',
    'Each is worth 100 points, and a win adds 10 for every second left. A miss costs 5 seconds.',
    'Pinch or use the wheel to zoom, and drag to look around.',
  ],
  keys: 'The arrows move a cursor, Enter picks, + and − zoom, and H gives a hint.',
  modes: {
    classic: { name: 'Classic', about: '80 seconds a picture.' },
    relaxed: { name: 'Relaxed', about: 'No clock. Wild guessing earns a short wait.' },
    expert: { name: 'Expert', about: '80 seconds, and the subtlest changes.' },
  },
  score: 'Score',
  playAgain: 'Next image',
  newGame: 'Change category',
  pickCategory: 'Choose a category',
  categories: { finki: 'FINKI', nature: 'Nature', animals: 'Animals', skopje: 'Skopje' },
  found: 'Found',
  giveUp: 'Give up',
  penalty: (seconds: number): string => `−${seconds} s`,
  miss: 'Nothing there.',
  slowDown: 'Take a breath, and look closely…',
  foundCount: (found: number, all: number): string => `${found} of ${all} found.`,
  hinted: 'Look inside the ring.',
  won: 'Sharp eyes!',
  gaveUp: 'Next time!',
  giveUpDaily: {
    title: 'Give up today’s picture?',
    message: 'Only the first attempt counts.',
    yes: 'Give up',
    no: 'Keep looking',
  },
};

const trigame = {
  title: 'TriGame',
  tagline: 'Slide triangles into squares and reach 100.',
  prompt: 'Swipe or use the arrows',
  help: [
    'Each move slides every piece as far as it goes, and brings a new triangle.',
    'Two triangles whose long edges meet make a yellow square, +2. Two yellows make a red, +8.',
    'Reach 100 before the clock runs out or the board fills up.',
  ],
  keys: 'The arrows or WASD slide, H gives a hint, and U undoes in Endless.',
  modes: {
    easy: { name: 'Easy', about: '250 seconds.' },
    medium: { name: 'Medium', about: '100 seconds.' },
    hard: { name: 'Hard', about: '60 seconds.' },
    endless: { name: 'Endless', about: 'No clock and no goal. Four reds in a block clear for +20.' },
  },
  score: 'Score',
  modeLabel: 'Difficulty',
  next: 'Next',
  shapes: {
    TL: 'top-left triangle',
    TR: 'top-right triangle',
    BR: 'bottom-right triangle',
    BL: 'bottom-left triangle',
    Y: 'yellow square',
    R: 'red square',
  },
  appeared: (shape: string, row: number, column: number): string =>
    `New ${shape} in row ${row}, column ${column}.`,
  joinAdvice: 'Slide two of one colour together, long edge to long edge',
  stuck: 'Nothing moves that way.',
  won: 'One hundred!',
  full: 'No moves left',
  summary: (score: number, count: number): string => `${points(score)} in ${moves(count)}`,
};

const maze = {
  title: 'Coin Chase',
  portalTitle: 'Firefly Maze',
  tagline: 'Collect every coin. Four ghosts want you.',
  prompt: 'Swipe or press left or right to start',
  help: [
    'Go left or right to start, and collect every coin. You can steer before a turn comes.',
    'A ghost’s touch costs one of your three lives.',
    'A big token turns the ghosts blue for a while: catch them for 10 points each.',
  ],
  keys: 'The arrows or WASD steer.',
  modes: {
    classic: { name: 'Classic', about: 'One maze and three lives.' },
    arcade: { name: 'Arcade', about: 'New mazes, faster each level, with a bonus to grab.' },
    practice: { name: 'Practice', about: 'Choose a speed, and see where each chaser is heading.' },
    custom: { name: 'Custom', about: 'Play a maze of your own from a text file.' },
  },
  looks: {
    classic: { name: 'Classic' },
    lantern: {
      name: 'Lantern',
      words: {
        tagline: 'Gather every spark. Four night creatures want you.',
        help: [
          'Go left or right to start, and gather every spark. You can steer before a turn comes.',
          'Flit the bat, Hoot the owl, Dusty the moth and Burble the toad each cost a life.',
          'A lantern dazzles them for a while: catch them for 10 points each.',
        ],
      },
    },
  },
  score: 'Score',
  left: 'To go',
  level: 'Level',
  lives: 'Lives',
  speed: 'Speed',
  yourMaze: 'Your maze',
  mazeAdvice:
    'Edit, paste or drop a maze. B is a wall, C a coin, T a token, P your start and G the chasers’ house.',
  openFile: 'Open a file',
  mazeReady: (width: number, height: number, coins: number): string =>
    `${width} × ${height}, with ${plural(coins, { one: '# coin', other: '# coins' })}.`,
  powered: 'Now you can catch them.',
  caught: (lives: number): string => `Caught. ${plural(lives, { one: '# life', other: '# lives' })} left.`,
  cleared: 'Maze cleared!',
  gameOver: 'Game over',
  reached: (level: number): string => `You reached level ${level}.`,
  gathered: (gathered: number, all: number): string => `${gathered} of ${all} collected.`,
};

const taquin = {
  title: 'Taquin',
  tagline: 'Slide every shape back to its place.',
  prompt: 'Tap a tile beside the gap',
  help: [
    'Slide the tiles until they match the goal: in order, with the gap at the bottom right.',
    'Tap a tile beside the gap, or swipe. Outside Classic, a tap further along slides the whole row.',
    'Par is the fewest moves that can solve the board.',
  ],
  keys: 'The arrows or WASD slide a tile, H gives a hint, and U undoes.',
  modes: {
    classic: { name: 'Classic', about: '3 × 3, shuffled by nine moves.' },
    '3x3': { name: '3 × 3', about: 'Eight tiles, fully shuffled.' },
    '4x4': { name: '4 × 4', about: 'The famous fifteen puzzle.' },
    '5x5': { name: '5 × 5', about: 'Twenty-four tiles, for a long sitting.' },
    custom: { name: 'Custom', about: 'Choose the size and the shuffle.' },
  },
  score: 'Moves',
  par: 'Par',
  goal: 'Goal',
  goalIs: 'The goal: the tiles in order, row by row, with the gap last.',
  solution: 'Solution',
  stop: 'Stop',
  thinking: 'Thinking…',
  tapToShuffle: 'Tap anywhere to shuffle',
  tapToRestart: 'Tap to start again',
  shuffled: 'Shuffled. Good luck!',
  impossible: 'That move is impossible',
  gap: 'gap',
  slid: (tile: number, row: number, column: number): string =>
    `Slid ${tile}. The gap is in row ${row}, column ${column}.`,
  slide: (tile: number): string => `Slide tile ${tile}.`,
  rows: 'Rows',
  columns: 'Columns',
  shuffleMoves: 'Shuffle moves',
  won: 'Congratulations!',
  summary: (count: number, par: number | undefined): string =>
    par === undefined
      ? moves(count)
      : count === par
        ? `${moves(count)}: a perfect game`
        : `${moves(count)}; par is ${par}`,
};

export const en = {
  format,
  problems,
  games: { anagram, spot, trigame, maze, taquin },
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
  optionsOf: (game: string): string => `Options: ${game}`,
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
    seeBoard: 'See board',
    copyLink: 'Copy link',
    notKept: (kept: number): string => `Not among the best ${kept} this time.`,
    unranked: {
      helped: 'Not ranked, because a hint or an undo was used.',
      given: 'Not ranked, because the deal came from a link.',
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
    effects: 'Effects',
    effectsVolume: 'Effects volume',
    music: 'Music',
    musicVolume: 'Music volume',
    song: 'Song',
    songs: { meadow: 'Meadow', arcade: 'Arcade', night: 'Night', own: 'My song' },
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
      'Made with Phaser, the Nunito font, Lucide icons, Noto Emoji, UI SFX sounds and the SCOWL word lists. Their notices follow.',
  },
};

/** Every other language has this type, so a missing key fails the type check. */
export type Strings = typeof en;
