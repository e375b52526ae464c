import { at } from '../helpers/at';
import { problem, type Place } from '../core/Problem';
import { notationOf } from './notation';
import { mazeProblem } from './problems';

export const LONGEST_SIDE = 61;
export const MAZE_FILE_LIMIT = { kilobytes: 64, bytes: 64 * 1024 };

/** The maze cut out of its file. */
export interface Cutting {
  /** Equally long, and in the characters of `board.txt`. */
  rows: string[];
  /** For each of our characters, the others that were read as it. */
  readAs: Map<string, string>;
  /** Where a cell is in the file. */
  place: (x: number, y: number) => Place;
}

/** The lines as an editor shows them, without its marks for the start and the end of a file. */
export function linesOf(text: string): string[] {
  // eslint-disable-next-line no-control-regex -- DOS ends a file with this control character.
  return text.replace(/^\uFEFF+|\x1A$/g, '').split(/\r{0,2}\n|[\r\u2028\u2029]/);
}

/** The blanks that all lines begin with. A tab may stand there, but in the maze it has no known width. */
function sharedIndent(lines: string[]): number {
  const filled = lines.filter(Boolean);
  const first = at(filled, 0);
  let indent = 0;
  while (/[ \t]/.test(first.charAt(indent)) && filled.every((line) => line[indent] === first[indent]))
    indent++;
  return indent;
}

export function cutOut(text: string): Cutting {
  if (text.length > MAZE_FILE_LIMIT.bytes)
    throw problem('fileTooBig', { kilobytes: MAZE_FILE_LIMIT.kilobytes });
  // A row copied from a program is in quotation marks, and one from a web page has no-break spaces.
  const written = linesOf(text.replaceAll('\u00A0', ' ')).map((line) => {
    const [, before = '', , row = line] = /^(\s*(["']))(.+?)\2/.exec(line) ?? [];
    return { row, skipped: before.length };
  });
  const notation = notationOf(written.map(({ row }) => row.toUpperCase()).join(''));
  const readAs = new Map<string, string>();
  const translate = (character: string): string => {
    const ours = notation(character.toUpperCase()) ?? '?';
    const theirs = readAs.get(ours) ?? '';
    if (ours !== character.toUpperCase() && !theirs.includes(character)) readAs.set(ours, theirs + character);
    return ours;
  };
  const lines = written.map(({ row }) => row.replace(/\S/g, translate).trimEnd());

  const top = lines.findIndex(Boolean);
  if (top < 0) throw mazeProblem('mazeEmpty', {});
  const indent = sharedIndent(lines);
  const rows = lines.slice(top, lines.findLastIndex(Boolean) + 1).map((line) => line.slice(indent));
  const place = (x: number, y: number): Place => ({
    line: top + y + 1,
    column: at(written, top + y).skipped + indent + x + 1,
  });
  rows.forEach((row, y) => {
    const x = row.search(/[^\w ]/);
    if (x >= 0) {
      const [character = ''] = at(written, top + y).row.slice(indent + x);
      throw mazeProblem('mazeCharacter', { character, ...place(x, y) });
    }
    if (y >= LONGEST_SIDE) throw mazeProblem('mazeTooBig', { limit: LONGEST_SIDE, ...place(0, y) });
    if (row.length > LONGEST_SIDE)
      throw mazeProblem('mazeTooBig', { limit: LONGEST_SIDE, ...place(LONGEST_SIDE, y) });
  });

  // Spaces give back what an editor strips from the end of a tunnel's row. Bricks keep a ragged maze closed, but
  // only in other notations, because a released maze must not change.
  const width = Math.max(...rows.map((row) => row.length));
  const padded = rows.map((row) => row.padEnd(width, readAs.size > 0 && /^B.*B$/.test(row) ? 'B' : ' '));
  return { rows: padded, readAs, place };
}
