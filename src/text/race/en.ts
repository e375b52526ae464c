import { moves, plural, points } from '../grammar/en';

/** A name comes ready to stand in a sentence, and is never declined. */
export const en = {
  friend: 'A friend',
  you: 'You',
  ownBest: 'Your best',

  card: {
    title: (name: string): string => `${name} challenges you!`,
    ownTitle: 'Race your own best',
    toBeat: 'To beat',
    sameDeal: 'You play the very same game, with theirs running beside it.',
    ownDeal: 'You play the very same game, with your best running beside it.',
    unchecked: 'You play the very same game. The link holds no moves, so their result is unchecked.',
    daily: 'This is also your one Daily Five attempt at this game.',
    hints: 'A win without hints beats one with them.',
    start: 'Start the race',
    sentBack: (name: string): string => `${name} has raced your challenge and sent it back.`,
    rematch: 'Rematch',
  },
  otherRace: {
    title: 'Start this race?',
    message: 'You have an unfinished race in this game, which will be lost.',
    yes: 'Start this one',
    no: 'Finish that one',
  },

  race: 'Race',
  finished: 'finished',
  hasFinished: (name: string): string => `${name} has finished.`,
  unchecked: 'unchecked',
  lost: 'Not won',
  hints: (count: number): string => plural(count, { one: '# hint', other: '# hints' }),
  undos: (count: number): string => plural(count, { one: '# undo', other: '# undos' }),
  helped: 'with help',

  result: {
    won: 'You win!',
    lost: (name: string): string => `${name} wins`,
    draw: 'A dead heat!',
    beatBest: 'You beat your best!',
    bestStands: 'Your best stands',
    winner: 'Winner',
    daily: 'Saved as your Daily Five result.',
    watchTheirs: 'Watch theirs',
    watchBest: 'Watch best',
    sendBack: 'Send back',
  },
  margin: {
    none: 'Nothing between the two games',
    outcome: 'Only one of the two games was won',
    hints: 'Won without hints',
    stars: (count: number): string => plural(count, { one: 'By # star', other: 'By # stars' }),
    points: (count: number): string => `By ${points(count)}`,
    moves: (count: number): string => `By ${moves(count)}`,
    time: (seconds: number): string => plural(seconds, { one: 'By # second', other: 'By # seconds' }),
  },

  send: {
    title: 'Challenge a friend',
    about: 'The link holds this game and your moves. Your friend plays it with you racing alongside.',
    aboutReply: 'The link shows your friend both results, and offers a rematch.',
    tooLong: 'Your moves do not fit in a link, so it holds this game and your result, marked as unchecked.',
    photo: 'Your photo stays on this device. They get one of our pictures.',
    withName: 'Send my name',
    share: 'Share the link',
    copy: 'Copy the link',
    message: (game: string, mark: string): string => `Can you beat me at ${game}? My result: ${mark}`,
    reply: {
      mine: (game: string, mark: string): string => `I beat you at ${game}! My result: ${mark}`,
      theirs: (game: string, mark: string): string => `You beat me at ${game}. My result: ${mark}`,
      draw: (game: string, mark: string): string => `We tied at ${game}! My result: ${mark}`,
    },
  },
};

export type RaceWords = typeof en;
