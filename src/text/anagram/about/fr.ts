import type { About } from '../../GameText';

export const about: About = {
  title: import.meta.onPortal ? 'Letter Rabbit' : 'Anagram Magic',
  tagline: 'Neuf lettres, 30 secondes. Trouvez le mot le plus long.',
  help: [
    'Formez le mot le plus long avec neuf lettres. Seuls les mots anglais comptent, et chaque lettre vaut un point.',
    'Il y a cinq manches. Dans la dernière, seul un mot de neuf lettres rapporte des points.',
    'Touchez votre réponse pour en retirer la dernière lettre.',
    'En chasse, glissez sur les lettres pour remplir toutes les cases.',
  ],
  keys: 'Tapez les lettres. Retour arrière en retire une, et Entrée valide.',
  modes: {
    classic: { name: 'Classique', about: 'Trente secondes par manche.' },
    hunt: {
      name: 'Chasse aux mots',
      about: 'Deux minutes par tirage. Le mot le plus long ouvre le suivant.',
      detail: 'Tirages',
    },
    relaxed: { name: 'Détente', about: 'Pas de chrono, et les mots sont vérifiés pendant la saisie.' },
  },
  score: 'Points',
  detail: 'Meilleur mot',
  rankings: 'Meilleurs joueurs',
};
