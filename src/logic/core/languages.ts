export const LANGUAGES = ['en', 'mk', 'cs', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];
