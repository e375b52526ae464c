export const en = {
  whose: 'Whose results',
  own: 'Mine',
  everyone: 'Everyone',
  you: 'you',
  hidden: 'Hidden player',
  yourPlace: (place: string): string => `Your place: ${place}`,
  noPlace: 'You are not on this list yet.',
  old: 'This list may be a few minutes old.',
  signIn: 'Sign in',
  whySignIn: 'to put your best results on this list',
  missing: 'This mode has no list of all players yet.',
  busy: 'This list will be back in a few minutes.',
  failed: 'The list could not be loaded. Your own results are safe.',
};

export type LeaderboardWords = typeof en;
