import type { OfferWords } from './en';

export const cs: OfferWords = {
  install: {
    label: 'Instalovat',
    about:
      'Pentarcade dostane vlastní ikonu a\u00a0okno. Funguje i\u00a0bez připojení a\u00a0tvůj postup zůstane.',
  },
  homeScreen: {
    label: 'Instalovat',
    about:
      'Safari může po týdnu bez návštěvy tvůj postup smazat. Na ploše se uchová, ale hra tam začíná od nuly, tak si vezmi zálohu.',
  },
  steps: [
    'Stiskni Záloha a\u00a0exportuj vše.',
    'V\u00a0prohlížeči zvol Sdílet a\u00a0pak Přidat na plochu.',
    'Otevři novou ikonu a\u00a0importuj soubor v\u00a0Nastavení, v\u00a0části Záloha.',
  ],
  persist: {
    label: 'Uchovat postup',
    about:
      'Když v\u00a0zařízení dochází místo, může prohlížeč tvůj postup smazat. Zeptá se tě, zda ho má uchovat.',
  },
  kept: 'Prohlížeč tvůj postup uchová.',
  notKept: 'Prohlížeč to nepovolil. V\u00a0Nastavení si můžeš udělat zálohu.',
  decline: 'Ne, díky',
};
