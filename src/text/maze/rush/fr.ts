import type { RushWords } from './en';

export const rush: RushWords = {
  lesson: 'Suivez la piste, à gauche ou à droite, sans vous arrêter\u00a0!',
  halves: 'Moitiés',
  halfCleared: 'Moitié vidée. Elle va repousser.',
  multiplier: (value) => `Multiplicateur ${value}.`,
  penalty: (seconds) => `−${seconds}\u00a0s`,
  caught: (seconds) => `Aïe\u00a0! Vous perdez ${seconds} secondes et le multiplicateur.`,
  summary: (halves, highest) =>
    `Moitiés vidées\u00a0: ${halves}. Meilleur multiplicateur\u00a0: ×${highest}.`,
};
