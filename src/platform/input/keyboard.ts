import type { Direction } from '../../logic/geometry/direction';
import type { Action } from './Action';

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'repeat'>;

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowLeft: 'left',
  ArrowDown: 'down',
  ArrowRight: 'right',
};
/** By position, so that it is ZQSD on AZERTY. */
const WASD: Partial<Record<string, Direction>> = { KeyW: 'up', KeyA: 'left', KeyS: 'down', KeyD: 'right' };

const NAMED: Partial<Record<string, Action>> = {
  Enter: { type: 'confirm', final: true },
  ' ': { type: 'confirm' },
  Backspace: { type: 'erase' },
  Escape: { type: 'pause' },
  '+': { type: 'zoom', factor: 1.25 },
  '=': { type: 'zoom', factor: 1.25 },
  '-': { type: 'zoom', factor: 0.8 },
};

/** The Latin letter on the key; on a layout with another alphabet, the letter at that position on QWERTY. */
export function letterOf({ key, code }: Key): string | undefined {
  if (!/^\p{L}$/u.test(key)) return undefined;
  const plain = key.normalize('NFD').charAt(0).toUpperCase();
  return /[A-Z]/.test(plain) ? plain : /^Key([A-Z])$/.exec(code)?.[1];
}

/** What a key could mean, likeliest first: W is a letter in a word game and Up everywhere else. */
export function keyActions(event: Key): Action[] {
  const { key, code, repeat } = event;
  const letter = letterOf(event);
  const direction = ARROWS[key] ?? WASD[code];
  const named = NAMED[key];
  const actions: Action[] = [];
  if (letter) actions.push({ type: 'letter', letter, repeat });
  if (direction) actions.push({ type: 'direction', direction, repeat });
  // Last, because on BÉPO or Workman the key that steers also has a button's letter.
  if (letter && !repeat) actions.push({ type: 'shortcut', button: letter });
  if (named) actions.push(named);
  return actions;
}
