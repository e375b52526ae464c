/** For sorting by keys of numbers: the smaller at the first difference comes first. */
export const compareKeys = (a: readonly number[], b: readonly number[]): number =>
  a.map((part, index) => part - (b[index] ?? 0)).find(Boolean) ?? 0;
