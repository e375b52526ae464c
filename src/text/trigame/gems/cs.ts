import type * as en from './en';

export const gemNames: typeof en.gemNames = {
  G3: 'smaragd',
  G4: 'jantar',
  G5: 'safír',
  G6: 'růženín',
  G7: 'olivín',
  G8: 'ametyst',
  G9: 'akvamarín',
  G10: 'černý opál',
  G11: 'diamant',
  G12: 'hvězdný kámen',
};

export const gems: typeof en.gems = {
  opening: 'Stejné čtverce se spojují ve stále vzácnější drahokamy',
  aim: 'Cíl',
  best: (gem) => `Nejlepší kámen: ${gem}`,
  rung: (gem, rung) => `${gem}, stupeň ${rung}`,
  newGem: (gem) => `Nový drahokam: ${gem}!`,
  earned: 'Získáváš záchranu: otočí jeden trojúhelník',
  rescue: (count) => `Záchrana ×${count}`,
  choose: 'Vyber trojúhelník, který chceš otočit',
  turnOn: 'Dalším klepnutím nebo šipkami ho otočíš dál',
  place: (shape, row, column) => `${shape}, řádek ${row}, sloupec ${column}`,
  turned: (shape) => `Teď je to ${shape}.`,
  wouldJoin: 'Může se spojit.',
  keep: 'Potvrdit',
  cancel: 'Zrušit',
  blocked: 'Došly tahy, ale záchrana může desku uvolnit',
  end: 'Ukončit',
  takeHelp: 'Použít pomoc',
  helpQuestion: 'Použít pomoc?',
  helpWarning: 'S\u00a0nápovědou nebo vráceným tahem se tato hra nedostane do žebříčku.',
};
