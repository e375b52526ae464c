// JSON.parse tells where a fault is in some browsers only, and where a value is in none.
import type { Place } from '../../core/Problem';

/** Counted as an editor does, which shows no byte-order mark. */
export function placeAt(text: string, offset: number): Place {
  const lines = text
    .slice(0, offset)
    .replace(/^\ufeff+/, '')
    .split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1) ?? '').length + 1 };
}

const BLANKS = /\s*/y;
const TOKEN =
  // eslint-disable-next-line no-control-regex -- JSON forbids these in a string.
  /[[\]{}:,]|"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;
/** The characters that a value can begin with. */
const VALUE = '{["-0123456789tfn';

/** The place of the first fault of syntax. Without one, that of the value at `wanted`, or of the nearest that holds it. */
export function placeInJson(text: string, wanted: readonly string[] = []): Place {
  // An index in each open list, and a key in each open object.
  const path: (string | number)[] = [];
  let [expected, isKey, found] = [VALUE, false, 0];
  for (let offset = 0; ; offset = TOKEN.lastIndex) {
    BLANKS.lastIndex = offset;
    BLANKS.test(text);
    const start = (TOKEN.lastIndex = BLANKS.lastIndex);
    if (!expected && start === text.length) return placeAt(text, found);
    const [token = ''] = TOKEN.exec(text) ?? [];
    if (!token || !expected.includes(token.charAt(0))) return placeAt(text, start);

    if (token === ':') expected = VALUE;
    else if (token === ',') {
      const step = path.pop();
      path.push(typeof step === 'number' ? step + 1 : '');
      isKey = typeof step === 'string';
      expected = isKey ? '"' : VALUE;
    } else if (isKey && token !== '}') {
      path[path.length - 1] = JSON.parse(token) as string;
      [expected, isKey] = [':', false];
    } else {
      if (token === '}' || token === ']') path.pop();
      else if (path.length <= wanted.length && path.every((step, depth) => String(step) === wanted[depth]))
        found = start;
      isKey = token === '{';
      if (isKey || token === '[') {
        path.push(isKey ? '' : 0);
        expected = isKey ? '"}' : `${VALUE}]`;
      } else expected = path.length === 0 ? '' : typeof path.at(-1) === 'number' ? ',]' : ',}';
    }
  }
}
