import type { Judgement } from '../../../logic/spot/review/judge';
import type { ChangeKind } from '../../../logic/spot/picture';
import { format, plural } from '../../grammar/en';

const seconds = (count: number): string => `${format.number(count)}\u00a0s`;
const wrongTaps = (count: number): string => plural(count, { one: '# wrong tap', other: '# wrong taps' });

const themes: Record<Exclude<Judgement['theme'], 'run'>, string> = {
  blank: 'They hid well',
  hasty: 'Look, then tap',
  oneShort: 'One got away',
  unfinished: 'Some got away',
  helped: 'Found, with a nudge',
  stuck: 'One tough nut',
  quick: 'Eagle eyes',
  steady: 'A patient search',
};

const kinds: Record<ChangeKind, string> = {
  gone: 'Something is gone',
  mirrored: 'It faces the other way',
  swapped: 'Another thing is there',
  resized: 'Its size differs',
  part: 'A detail differs',
  count: 'The number differs',
  recoloured: 'Its colour differs',
};

export const en = {
  themes,
  kinds,
  run: (count: number): string => plural(count, { one: '# picture cleared', other: '# pictures cleared' }),
  found: 'found',
  none: 'Each change is shown both ways.',
  wrongCost: (count: number, lost: number): string => `${wrongTaps(count)} cost ${seconds(lost)}.`,
  wrongShare: (wrong: number, all: number): string => `${wrong} of ${all} taps hit nothing.`,
  slowest: (number: number, took: number): string => `Find ${number} alone took ${seconds(took)}.`,
  drought: (took: number): string => `The last ${seconds(took)} brought nothing.`,
  pace: (each: number): string => `A find every ${seconds(each)}.`,
  wrongTaps: (count: number): string => (count === 0 ? 'No wrong taps' : wrongTaps(count)),
  hints: (count: number): string => plural(count, { one: '# hint', other: '# hints' }),
  missedTitle: 'Missed',
  findsTitle: 'In order',
  next: 'Next tap',
  find: (number: number, took: number): string => `Find ${number} took ${seconds(took)}`,
  hint: 'A hint',
  hinted: 'A hint led there.',
  wrong: 'A wrong tap',
  near: 'So close: a difference is right beside it.',
  same: 'Both copies are the same there.',
  missed: (number: number, all: number): string =>
    all > 1 ? `Missed: ${number} of ${all}` : 'The one missed',
  searching: (left: number): string => `${left} still to find`,
};

export type SpotReviewWords = typeof en;
