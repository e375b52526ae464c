import type { LeaderboardWords } from './en';

export const cs: LeaderboardWords = {
  whose: 'Čí výsledky',
  own: 'Moje',
  everyone: 'Všichni',
  you: 'ty',
  hidden: 'Skrytý hráč',
  yourPlace: (place) => `Tvoje pořadí: ${place}`,
  noPlace: 'V tomto žebříčku zatím nejsi.',
  old: 'Žebříček může být pár minut starý.',
  signIn: 'Přihlásit se',
  whySignIn: 'a zapsat své rekordy do žebříčku',
  missing: 'Tento režim zatím nemá žebříček všech hráčů.',
  busy: 'Žebříček bude zpět za pár minut.',
  failed: 'Žebříček se nepodařilo načíst. Tvoje výsledky jsou v bezpečí.',
};
