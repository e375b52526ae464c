import { format } from '../grammar/en';

export const en = {
  replay: 'Replay',
  play: 'Play',
  again: 'Again',
  earlier: 'Rewind',
  later: 'Forward',
  nextMark: 'Next mark',
  speed: (speed: string): string => `Speed: ${speed}`,
  place: 'Place in the game',
  start: 'Start',
  move: (move: number): string => `Move ${format.number(move)}`,
  advice: 'Play it through, or drag to any moment.',
  help: { undo: 'A move was undone', hint: 'A hint was taken' },
  working: 'Working it out',
  estimate: 'estimate',
  you: 'You',
  perfect: 'Perfect play',
  played: 'Played',
  best: 'Best',
  tryFromHere: 'Try from here',
  trial: 'A try, not ranked',
  ready: 'Ready? Your next move starts the clock.',
  backToReview: 'Back to Review',
  thisTry: 'This try',
  yourGame: 'Your game',
  notKept: 'A try is not ranked or saved.',
};

export type ReviewWords = typeof en;
