export const en = {
  install: {
    label: 'Install',
    about: 'Give Pentarcade its own icon and window. It plays offline, and your progress comes with it.',
  },
  homeScreen: {
    label: 'Install',
    about:
      'Safari can delete your progress after a week without a visit. On the Home Screen it is kept, but the game starts empty there, so take a backup along.',
  },
  steps: [
    'Press Backup, and export everything.',
    'In the browser, choose Share, then Add to Home Screen.',
    'Open the new icon, and import the file in Settings, under Backup.',
  ],
  persist: {
    label: 'Keep progress',
    about:
      'When the device runs short of space, the browser can delete your progress. It will ask you whether to keep it.',
  },
  kept: 'The browser will keep your progress.',
  notKept: 'The browser did not agree. Settings can make a backup.',
  decline: 'No, thanks',
};

export type OfferWords = typeof en;
