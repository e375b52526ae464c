const bothCases = (letters: string): string => letters + letters.toUpperCase();

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const PUNCTUATION = '\u00a0«»‘’“”„–—…·•×−º';

/**
 * What the games' own languages are written in: under the name of each Fontsource file, the faces cut from it.
 * A language fetches only the faces that it writes with.
 */
export const ALPHABETS: Record<string, Record<string, string>> = {
  latin: {
    latin: ASCII + PUNCTUATION,
    accents: bothCases('àâæçéèêëîïôœùûü' + 'áíóúý') + 'ÿ',
  },
  'latin-ext': { 'latin-ext': bothCases('čďěňřšťůž') + 'Ÿ' },
  cyrillic: { cyrillic: bothCases('абвгдѓеѐжзѕиѝјклљмнњопрстќуфхцчџш' + 'ёйщъыьэюя') + '№' },
};
