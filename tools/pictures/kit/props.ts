import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { boundsOf } from './bounds';
import { alpha, mix, type Colour } from './colour';
import { lighting } from './picture';
import { clip, contentId, ellipse, markup, place, rect, reflection, type Art, type Placing } from './svg';
import { rings } from './water';

const { icons } = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve('@iconify-json/noto/icons.json'), 'utf8'),
) as { icons: Record<string, { body: string } | undefined> };

const GRID = 128;

export const iconNames = Object.keys(icons);

/** Parts are drawn on the icon's own 128 × 128 grid, which tools/pictures/props.ts shows. */
export interface PropOptions extends Omit<Placing, 'scale'> {
  /** False for what flies, hangs or perches. */
  shadow?: boolean;
  over?: Art;
  under?: Art;
  /** Path data for a piece to cut away, such as an antler. */
  erase?: string | false;
  /** Replaces the icon's own colours: `{ '#ff6110': '#7a4bd0' }`. */
  colours?: Record<Colour, Colour>;
  /** A colour to mix into the whole prop, and its share: for distance, night or a recolouring. */
  tint?: readonly [Colour, number];
}

/** A few icons, such as `package`, keep spare shapes far outside their grid, which would shrink the prop. */
function withoutStrays(body: string): string {
  const whole = boundsOf(body);
  if (!whole || Math.max(whole.width, whole.height) < GRID * 1.5) return body;
  return body.replace(/<(?:path|circle|ellipse|rect) [^>]*\/>/g, (shape) => {
    const box = boundsOf(shape);
    const stray =
      box && (Math.max(box.x, box.y) > GRID || Math.min(box.x + box.width, box.y + box.height) < 0);
    return stray ? '' : shape;
  });
}

/** A Noto icon with ids that no other use of it shares unless it looks the same. */
export function icon(name: string, recolour = (colour: Colour): Colour => colour): string {
  const body = icons[name]?.body;
  if (!body) throw new Error(`Noto has no icon called ${name}. Search with tools/pictures/props.ts.`);
  const coloured = withoutStrays(body).replace(/(?<=(?:fill|stroke|color)=")#[\da-f]+/gi, recolour);
  return coloured.replace(/ id="|url\(#|href="#/g, `$&${contentId(coloured)}-`);
}

export function shadow(x: number, y: number, width: number): Art {
  const colour = alpha(lighting().shade, 0.16);
  const height = Math.min(9, 1.5 + width * 0.07);
  return [ellipse(x, y, width / 2, height, colour), ellipse(x, y, width / 2.9, height * 0.6, colour)];
}

/** A Noto prop with its feet at (x, y). `size` is its longer side. */
export function prop(name: string, x: number, y: number, size: number, options: PropOptions = {}): Art {
  const { light, lightShare = 0.08 } = lighting();
  const { colours, tint, erase } = options;
  const body = icon(name, (colour) => {
    const own = colours?.[colour.toLowerCase()] ?? colour;
    return mix(tint ? mix(own, ...tint) : own, light, lightShare);
  });
  const box = boundsOf(icon(name));
  if (!box) throw new Error(`The icon ${name} is empty.`);
  const scale = size / Math.max(box.width, box.height);
  const kept = erase ? clip(`<path clip-rule="evenodd" d="M-9-9H137V137H-9Z${erase}"/>`, body) : body;
  const standing = place(-box.x - box.width / 2, -box.y - box.height, [options.under, kept, options.over]);
  return [
    options.shadow !== false && shadow(x, y - 1, box.width * scale * 0.95),
    place(x, y, standing, { ...options, scale }),
  ];
}

/** A prop afloat with its waterline at y. `sunk` is the share of its size under water. */
export function swimmer(
  name: string,
  x: number,
  y: number,
  size: number,
  options: PropOptions & { sunk?: number } = {},
): Art {
  const whole = prop(name, x, y + size * (options.sunk ?? 0.16), size, { ...options, shadow: false });
  const afloat = clip(rect(x - size, y - size * 2, size * 2, size * 2, '#000'), markup(whole));
  return [reflection(y, afloat), rings(x, y, size * 1.15), afloat];
}
