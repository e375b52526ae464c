import { format, moves } from '../../grammar/en';

const { number } = format;

// The game may be a friend's, so nothing here says "you".
export const en = {
  ways: { up: 'up', left: 'left', down: 'down', right: 'right' },
  move: (count: number): string => `Move ${number(count)}`,
  end: 'End',
  accuracy: 'accuracy',
  nextSlip: 'Next slip',
  played: (way: string): string => `Played ${way}.`,
  undo: 'A move is taken back',
  hint: 'A hint is taken',
  rescue: { title: 'Rescue', line: 'This triangle is turned. The coach does not grade rescues.' },
  puzzle: {
    chart: 'Moves left to win',
    perfect: 'A perfect solution',
    parLostAt: (move: number): string => `Move ${move} lost par`,
    gameLostAt: (move: number): string => `Move ${move} lost the game`,
    winnable: 'It could still be won',
    closer: (good: number, all: number): string => `${good} of ${moves(all)} brought the win closer.`,
    noMove: 'No move was kept.',
    parIs: (par: number, way: string): string => `Par ${par}: ${way}`,
    best: 'A best move',
    lostPar: 'This move lost par',
    lostGame: 'This move left no way to win',
    cost: (count: number): string => `This slip cost ${moves(count)}`,
    takenBack: 'A slip that was taken back',
    tried: (way: string): string => `Tried ${way}, then undone.`,
    winsIn: (way: string, count: number): string => `Sliding ${way} wins in ${moves(count)}.`,
    tooLate: 'A dead end',
    deadEnd: 'There is no way to win from here.',
    solved: 'All joined',
    gaveUp: 'Given up here',
    wayLeft: (way: string): string => `This would have won: ${way}`,
  },
  coach: {
    chart: 'Empty cells',
    sharp: 'Sharp play',
    solid: 'Solid play',
    loose: 'Room to improve',
    noChoice: { title: 'No hard choices', line: 'No move was clearly better than another.' },
    good: (good: number, all: number): string =>
      `${number(good)} of the ${moves(all)} that mattered went well.`,
    faults: (mistakes: number, slips: number): string => `Mistakes: ${mistakes} · Slips: ${slips}`,
    grades: {
      even: 'A fair move',
      good: 'A good move',
      slip: 'Probably a slip',
      mistake: 'Probably a mistake',
    },
    because: { even: 'No other move looks clearly better.', good: 'It avoided a clearly worse move.' },
    prefers: (way: string): string => `The coach expects more joins from sliding ${way}.`,
    better: 'Better',
    room: (cells: number): string => `Empty cells: ${cells}.`,
    ended: { title: 'Ended here', line: 'A rescue could have freed the board.' },
    over: 'The game is over',
  },
};

export type ReviewWords = typeof en;
