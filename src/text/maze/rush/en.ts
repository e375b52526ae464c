export const rush = {
  lesson: 'Follow the trail, left or right. Keep eating to multiply!',
  halves: 'Halves',
  halfCleared: 'Half cleared. It will grow back.',
  multiplier: (value: number): string => `Multiplier ${value}.`,
  penalty: (seconds: number): string => `−${seconds} s`,
  caught: (seconds: number): string => `Caught. You lose ${seconds} seconds and the multiplier.`,
  summary: (halves: number, highest: number): string =>
    `Halves cleared: ${halves}. Best multiplier: ×${highest}.`,
};

export type RushWords = typeof rush;
