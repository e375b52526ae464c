import type { LeaderboardWords } from './en';

export const fr: LeaderboardWords = {
  whose: 'Résultats affichés',
  own: 'Moi',
  everyone: 'Tout le monde',
  you: 'vous',
  hidden: 'Joueur masqué',
  yourPlace: (place) => `Votre place\u00a0: ${place}`,
  noPlace: 'Vous ne figurez pas encore dans ce classement.',
  old: 'Ce classement peut dater de quelques minutes.',
  signIn: 'Se connecter',
  whySignIn: 'pour inscrire vos records à ce classement',
  missing: 'Ce mode n’a pas encore de classement général.',
  busy: 'Ce classement sera de retour dans quelques minutes.',
  failed: 'Le classement n’a pas pu être chargé. Vos résultats sont intacts.',
};
