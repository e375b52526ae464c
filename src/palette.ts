/** The one palette: the canvas reads it here, and the styles get it as custom properties. */
export const palette = {
  ground: '#1b1740',
  glow: '#3d2f8f',
  panel: '#2a2366',
  well: '#120f2e',
  socket: '#272057',
  text: '#fff6e0',
  quiet: '#c5bdf2',
  tileEdge: '#c9b98f',
  danger: '#ff8792',
} as const;

/** A chunky shape's top, and the darker edge below it. */
export interface Tone {
  face: string;
  edge: string;
}

export const tones = {
  cream: { face: palette.text, edge: palette.tileEdge },
  mint: { face: '#4be0a0', edge: '#1f9c6a' },
  pink: { face: '#ff8cc6', edge: '#c2478c' },
  cyan: { face: '#45d6f0', edge: '#1c8fb0' },
  yellow: { face: '#ffd23f', edge: '#c8921a' },
  orange: { face: '#ffa35c', edge: '#c9662a' },
  violet: { face: '#b79cff', edge: '#7455d6' },
  red: { face: '#ff5468', edge: '#b8294a' },
} as const satisfies Record<string, Tone>;

export const FONT = 'Nunito, ui-rounded, system-ui, sans-serif';
