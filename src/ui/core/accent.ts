import type { Tone } from '../../palette';

/** The style that gives an element, and all that is in it, a game's colour. */
export const accent = ({ face, edge }: Tone): Record<string, string> => ({
  '--accent': face,
  '--accent-edge': edge,
});
