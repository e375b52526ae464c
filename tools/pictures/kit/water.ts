import { alpha, type Colour } from './colour';
import { scatter, type Area } from './scatter';
import { line, stroke, type Art } from './svg';

/** Glints on open water, longer towards the front. */
export function ripples(area: Area, count: number, colour: Colour = '#ffffff'): Art {
  return scatter('ripples', count, area, (x, y, random) => {
    const length = random.between(6, 18) * (0.7 + (y - area[1]) / area[3]);
    const glint = alpha(colour, random.between(0.2, 0.5));
    return [
      line([x - length, y, x + length, y], glint, 1.5),
      random.below(2) === 0 && line([x, y + 4, x + length * 1.3, y + 4], glint, 1.2),
    ];
  });
}

/** The rings round something that stands or floats in water. */
export function rings(x: number, y: number, width: number): Art {
  const arc = (half: number, opacity: number): string =>
    stroke(
      `M${x - half * 0.8} ${y - half * 0.09}A${half} ${half * 0.15} 0 1 0 ${x + half * 0.8} ${y - half * 0.09}`,
      alpha('#ffffff', opacity),
      1.4,
    );
  return [arc(width * 0.44, 0.6), arc(width * 0.62, 0.28)];
}
