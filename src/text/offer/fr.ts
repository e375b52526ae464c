import type { OfferWords } from './en';

export const fr: OfferWords = {
  install: {
    label: 'Installer',
    about:
      'Donnez à Pentarcade son icône et sa fenêtre. Il fonctionne hors ligne, et votre progression vous suit.',
  },
  homeScreen: {
    label: 'Installer',
    about:
      'Safari peut effacer votre progression après une semaine sans visite. Sur l’écran d’accueil elle est conservée, mais le jeu y repart de zéro\u00a0: emportez une copie.',
  },
  steps: [
    'Touchez Copie de secours, et exportez tout.',
    'Dans le navigateur, choisissez Partager, puis Sur l’écran d’accueil.',
    'Ouvrez la nouvelle icône, et importez le fichier dans Réglages, sous Copie de secours.',
  ],
  persist: {
    label: 'Tout conserver',
    about:
      'Quand l’appareil manque de place, le navigateur peut effacer votre progression. Il va vous demander s’il doit la conserver.',
  },
  kept: 'Le navigateur conservera votre progression.',
  notKept: 'Le navigateur a refusé. Les Réglages permettent de faire une copie de secours.',
  decline: 'Non, merci',
};
