import type { Language } from '../../logic/core/languages';

const QUOTE_LIMIT = 40;

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Format {
  number: (value: number) => string;
  percent: (value: number) => string;
  /** The form for a count, with `#` standing for the number. */
  plural: (count: number, forms: PluralForms) => string;
  list: (items: readonly string[], type?: Intl.ListFormatType) => string;
  /** From YYYY-MM-DD. */
  date: (date: string) => string;
  /** Whole seconds, as 1:05. */
  clock: (seconds: number) => string;
  /** Ticks of a sixtieth of a second, as 1:05.3. */
  duration: (ticks: number) => string;
  /** The player's own input, cut short and with invisible characters named, for use in a message. */
  excerpt: (input: string) => string;
}

export function formatFor(language: Language): Format {
  // Chromium has Macedonian plurals, but English in place of its numbers, dates and lists. German writes numbers
  // and numeric dates as Macedonian does, and Bulgarian joins lists with the same words.
  const lacksData = language === 'mk' && (1.5).toLocaleString(language) === '1.5';
  const [figures, lists] = lacksData ? ['de', 'bg'] : [language, language];
  const numbers = new Intl.NumberFormat(figures);
  const plurals = new Intl.PluralRules(language);
  // Made once, because a clock is formatted in every second of play.
  const secondsWith = (digits: number): Intl.NumberFormat =>
    new Intl.NumberFormat(figures, { minimumIntegerDigits: 2, minimumFractionDigits: digits });
  const [wholeSeconds, tenths] = [secondsWith(0), secondsWith(1)];
  const clock = (seconds: number, style: Intl.NumberFormat): string =>
    `${Math.floor(seconds / 60)}:${style.format(seconds % 60)}`;
  return {
    number: (value) => numbers.format(value),
    percent: (value) => (value / 100).toLocaleString(figures, { style: 'percent' }),
    plural: (count, forms) =>
      (forms[plurals.select(count)] ?? forms.other).replace('#', numbers.format(count)),
    list: (items, type) => new Intl.ListFormat(lists, { type }).format(items),
    date: (date) =>
      new Date(`${date}T12:00Z`).toLocaleDateString(figures, {
        dateStyle: lacksData ? 'medium' : 'long',
        timeZone: 'UTC',
      }),
    clock: (seconds) => clock(seconds, wholeSeconds),
    duration: (ticks) => clock(Math.floor(ticks / 6) / 10, tenths),
    excerpt: (input) =>
      (input.length > QUOTE_LIMIT ? `${input.slice(0, QUOTE_LIMIT)}…` : input).replace(
        /[\p{Cc}\p{Cf}]/gu,
        (character) => `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`,
      ),
  };
}
