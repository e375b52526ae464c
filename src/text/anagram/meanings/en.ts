export const meanings = {
  title: 'Meanings',
  loading: 'Looking it up…',
  none: 'This word is not in our book of meanings.',
  failed: 'The meaning did not load. Check your connection.',
  formOf: (base: string): string => `from “${base}”`,
  parts: { n: 'noun', v: 'verb', a: 'adjective', r: 'adverb' },
};

export type MeaningWords = typeof meanings;
