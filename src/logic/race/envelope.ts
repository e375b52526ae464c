// A code as it travels: a version, its length, its bytes and a checksum, so that a refusal can name the harm.
import { problem } from '../core/Problem';
import { Random } from '../core/Random';

const VERSION = '1';
/** In base 36. */
const [LENGTH_DIGITS, CHECKSUM_DIGITS] = [3, 6];
const HEAD = VERSION.length + LENGTH_DIGITS;

/** Nothing longer is read. */
const LONGEST_CODE = 2000;

const inBase36 = (number: number, digits: number): string => number.toString(36).padStart(digits, '0');

/** It covers the game's id too, since the same moves would mean something else in another game. */
const checksumOf = (game: string, text: string): string =>
  inBase36(Random.stream(text, game).below(36 ** CHECKSUM_DIGITS), CHECKSUM_DIGITS);

/** Letters, digits, `-` and `_` only, and neither of those two at the end, where a chat app would drop it. */
export function seal(game: string, bytes: Uint8Array): string {
  const body = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const text = VERSION + inBase36(HEAD + body.length + CHECKSUM_DIGITS, LENGTH_DIGITS) + body;
  return text + checksumOf(game, text);
}

/** Throws a Problem for a code that is oversized, newer, cut or altered. */
export function unseal(game: string, written: string): Uint8Array {
  if (written.length > LONGEST_CODE) throw problem('raceTooLong', { limit: LONGEST_CODE });
  // Mail breaks a long link into lines, and a sentence puts its punctuation after it.
  const code = /^.*[\da-z]/is.exec(written.replace(/\s/g, ''))?.[0] ?? '';
  if (/^[2-9]/.test(code)) throw problem('raceNewer', {});
  const text = code.slice(0, -CHECKSUM_DIGITS);
  if (code !== text + checksumOf(game, text) || !/^1[\w-]+$/.test(text) || (text.length - HEAD) % 4 === 1) {
    const isCut = code.length <= HEAD || code.length < parseInt(code.slice(VERSION.length, HEAD), 36);
    throw problem(isCut ? 'raceCut' : 'raceAltered', {});
  }
  const binary = atob(text.slice(HEAD).replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
