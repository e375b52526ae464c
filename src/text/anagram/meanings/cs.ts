import type { MeaningWords } from './en';

export const meanings: MeaningWords = {
  title: 'Významy',
  loading: 'Hledám…',
  none: 'Tohle slovo v\u00a0našem výkladovém slovníku není.',
  failed: 'Význam se nenačetl. Zkontroluj připojení.',
  formOf: (base: string): string => `tvar slova „${base}“`,
  parts: { n: 'podstatné jméno', v: 'sloveso', a: 'přídavné jméno', r: 'příslovce' },
};
