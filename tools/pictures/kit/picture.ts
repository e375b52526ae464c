import { PICTURE_HEIGHT, PICTURE_WIDTH, type ChangeKind } from '../../../src/logic/spot/picture';
import { alpha, type Colour } from './colour';
import { linear, markup, radial, rect, type Art } from './svg';

/** A picture or a cover. */
export interface Scene {
  /** Mixed into props and washed over the top. */
  light: Colour;
  /** The share of light in props: 0.08 by day, more at dusk. */
  lightShare?: number;
  /** The colour of contact shadows and the vignette. */
  shade: Colour;
  /** Called once as it is and once for each change, so changes must be declared while it runs. */
  draw: () => Art;
}

export interface Picture extends Scene {
  /** The part that tiles are cut from. Every tile should show something. */
  square: { x: number; y: number; side: number };
  /** A smaller budget for Spot's three files, where the picture stays sharp within it. */
  bytes?: number;
}

interface Drawing {
  picture: Scene;
  altered: string | undefined;
  changes: Map<string, ChangeKind>;
}

let drawing: Drawing | undefined;

function current(): Drawing {
  if (!drawing) throw new Error("Draw props and declare changes inside the picture's draw function.");
  return drawing;
}

export const lighting = (): Omit<Scene, 'draw'> => current().picture;

function declare(kind: ChangeKind, name: string): boolean {
  const id = `${name}-${kind}`;
  current().changes.set(id, kind);
  return current().altered === id;
}

function choice(kind: ChangeKind) {
  return <const Usual, const Altered>(name: string, usual: Usual, altered: Altered): Usual | Altered =>
    declare(kind, name) ? altered : usual;
}

// Each of these declares a change, and returns its altered value only while that change is drawn.
export const part = choice('part');
export const count = choice('count');
export const swapped = choice('swapped');
export const resized = choice('resized');
export const recoloured = choice('recoloured');
export const gone = (name: string, art: Art): Art => !declare('gone', name) && art;
/** A value for a `flip` option. */
export const mirrored = (name: string, usual = false): boolean => declare('mirrored', name) !== usual;

function finish({ light, shade }: Scene): Art {
  const wash = linear([alpha(light, 0.1), [0.6, alpha(light, 0)]]);
  const vignette = radial([[0.55, alpha(shade, 0)], alpha(shade, 0.3)]);
  return [
    rect(0, 0, PICTURE_WIDTH, PICTURE_HEIGHT, wash),
    rect(
      -PICTURE_WIDTH * 0.22,
      -PICTURE_HEIGHT * 0.22,
      PICTURE_WIDTH * 1.44,
      PICTURE_HEIGHT * 1.44,
      vignette,
    ),
  ];
}

/** A picture's markup with at most one change made, and every change that it declares. */
export function compose(
  picture: Scene,
  altered?: string,
): { body: string; changes: Map<string, ChangeKind> } {
  drawing = { picture, altered, changes: new Map() };
  try {
    return { body: markup([picture.draw(), finish(picture)]), changes: drawing.changes };
  } finally {
    drawing = undefined;
  }
}
