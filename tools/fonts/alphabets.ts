const bothCases = (letters: string): string => letters + letters.toUpperCase();

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const PUNCTUATION = '\u00a0«»‘’“”„–—…·•×−º';

/** What the games' own languages are written in, under the name of the Fontsource file that has it. */
export const ALPHABETS = {
  latin: ASCII + PUNCTUATION + bothCases('àâæçéèêëîïôœùûü' + 'áíóúý') + 'ÿ',
  'latin-ext': bothCases('čďěňřšťůž') + 'Ÿ',
  cyrillic: bothCases('абвгдѓеѐжзѕиѝјклљмнњопрстќуфхцчџш'),
};
