// Usage: npx tsx tools/pictures/props.ts <names…>
// Shows Noto icons on their 128 × 128 grid, with their colours, for placing parts on them.
import path from 'node:path';
import { SCRATCH, write } from './generator/files';
import { render, toSharp } from './generator/render';
import { lettering, line, markup, place, rect, times, type Art } from './kit';
import { icon, iconNames } from './kit/props';

const [COLUMNS, CELL] = [5, 150];

const grid = times(5, (index) => [
  line([index * 32, 0, index * 32, 128], '#00000050', 0.4),
  line([0, index * 32, 128, index * 32], '#00000050', 0.4),
  lettering(String(index * 32), index * 32, -2, 6, '#000000'),
  lettering(String(index * 32), -6, index * 32 + 2, 6, '#000000'),
]);

function exists(name: string): boolean {
  if (iconNames.includes(name)) {
    const colours = new Set(
      icon(name)
        .toLowerCase()
        .match(/(?<==")#[\da-f]+(?=")/g),
    );
    console.log(`${name}: ${[...colours].join(' ')}`);
    return true;
  }
  const similar = iconNames.filter((other) => other.includes(name) && !other.includes('skin-tone'));
  console.log(`${name} is no icon. Similar names: ${similar.slice(0, 30).join(' ') || 'none'}`);
  return false;
}

const cell = (name: string, index: number): Art =>
  place((index % COLUMNS) * CELL + 14, Math.floor(index / COLUMNS) * CELL + 10, [
    icon(name),
    grid,
    lettering(name, 64, 135, 7, '#000000'),
  ]);

const names = process.argv.slice(2).filter(exists);
const [first] = names;
if (first) {
  const view = { x: 0, y: 0, width: COLUMNS * CELL, height: Math.ceil(names.length / COLUMNS) * CELL };
  const body = markup([rect(0, 0, view.width, view.height, '#d8e6dc'), names.map(cell)]);
  write(
    path.join(SCRATCH, `props-${first}.png`),
    await toSharp(render(body, view, 2))
      .png()
      .toBuffer(),
  );
}
