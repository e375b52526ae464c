// Whole numbers as LEB128: seven bits a byte, the lowest first, with the top bit set where more follow.
const MORE = 128;

export function writeVarints(numbers: readonly number[]): Uint8Array {
  const bytesOf = (number: number): number[] =>
    number < MORE ? [number] : [MORE + (number % MORE), ...bytesOf(Math.floor(number / MORE))];
  return Uint8Array.from(numbers.flatMap(bytesOf));
}

export function readVarints(bytes: Uint8Array): number[] {
  const numbers: number[] = [];
  let [number, weight] = [0, 1];
  for (const byte of bytes) {
    number += (byte % MORE) * weight;
    weight *= MORE;
    if (byte >= MORE) continue;
    numbers.push(number);
    [number, weight] = [0, 1];
  }
  return numbers;
}
