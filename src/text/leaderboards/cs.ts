import type { LeaderboardWords } from './en';

export const cs: LeaderboardWords = {
  whose: 'Čí výsledky',
  own: 'Moje',
  everyone: 'Všichni',
  you: 'ty',
  hidden: 'Skrytý hráč',
  yourPlace: (place) => `Tvoje pořadí: ${place}`,
  noPlace: 'V\u00a0tomto žebříčku zatím nejsi.',
  old: 'Žebříček může být pár minut starý.',
  signIn: 'Přihlásit se',
  whySignIn: 'a\u00a0zapsat své rekordy do žebříčku',
  missing: 'Tento režim zatím nemá žebříček všech hráčů.',
  busy: 'Žebříček bude zpět za pár minut.',
  failed: 'Žebříček se nepodařilo načíst. Tvoje výsledky jsou v\u00a0bezpečí.',
};
