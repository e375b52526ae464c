// How long the refusal of a short code that claims a huge game takes. Each is tried once, with no warming up.
import { deflateSync, strToU8 } from 'fflate';
import taquin from '../../src/games/taquin';
import { Problem } from '../../src/logic/core/Problem';
import { decodeChallenge } from '../../src/logic/race/code';
import { seal } from '../../src/logic/race/envelope';
import { writeVarints } from '../../src/logic/race/varints';
import { timed } from './cpuTime';

const HEADING = [...strToU8(JSON.stringify(['', '4x4', 'a', {}, 1, ['left']])), 0];
const sealed = (bytes: Uint8Array): string => seal(taquin.id, deflateSync(bytes, { level: 9 }));
const withNumbers = (numbers: number[]): string =>
  sealed(Uint8Array.from([...HEADING, ...writeVarints(numbers)]));

const CODES = {
  'a million years': withNumbers([2e15]),
  '16,000 moves': withNumbers(Array<number>(32_001).fill(0)),
  'a megabyte, deflated': sealed(new Uint8Array(1_000_000)),
  'a million characters': '1'.repeat(1_000_000),
};

function refusalOf(code: string): string {
  try {
    decodeChallenge(taquin, code);
  } catch (error) {
    if (error instanceof Problem) return error.kind;
  }
  throw new Error('The code was not refused');
}

for (const [claim, code] of Object.entries(CODES)) {
  const { result, ms } = timed(() => refusalOf(code));
  console.log(`${claim}, in ${code.length} characters: ${result} after ${ms.toFixed(1)} ms`);
}
