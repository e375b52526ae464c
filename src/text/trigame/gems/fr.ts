import type * as en from './en';

export const gemNames: typeof en.gemNames = {
  G3: 'émeraude',
  G4: 'ambre',
  G5: 'saphir',
  G6: 'quartz rose',
  G7: 'péridot',
  G8: 'améthyste',
  G9: 'aigue-marine',
  G10: 'opale noire',
  G11: 'diamant',
  G12: 'pierre d’étoile',
};

export const gems: typeof en.gems = {
  opening: 'Deux carrés pareils font une gemme toujours plus belle',
  aim: 'But',
  best: (gem) => `Meilleure gemme\u00a0: ${gem}`,
  rung: (gem, rung) => `${gem}, rang ${rung}`,
  newGem: (gem) => `Nouvelle gemme\u00a0: ${gem}\u00a0!`,
  earned: 'Vous gagnez un secours\u00a0: il fait pivoter un triangle',
  rescue: (count) => `Secours ×${count}`,
  choose: 'Choisissez le triangle à faire pivoter',
  turnOn: 'Touchez-le encore, ou tournez-le avec les flèches',
  place: (shape, row, column) => `${shape}, ligne ${row}, colonne ${column}`,
  turned: (shape) => `C’est maintenant un ${shape}.`,
  wouldJoin: 'Il peut s’assembler.',
  keep: 'Valider',
  cancel: 'Renoncer',
  blocked: 'Plus aucun coup, mais un secours peut libérer le plateau',
  end: 'Terminer',
  takeHelp: 'Accepter l’aide',
  helpQuestion: 'Accepter l’aide\u00a0?',
  helpWarning: 'Avec un indice ou un coup annulé, cette partie ne sera pas classée.',
};
