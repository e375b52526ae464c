// Usage: npx tsx tools/pictures/generate.ts [--preview [--zoom] | --check | --squares | --small] [ids… | covers]
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { COVERS } from './covers';
import { contactSheet } from './generator/contactSheet';
import { encodePicture } from './generator/encode';
import { encodeCover } from './generator/encodeCover';
import { encodeSmall } from './generator/encodeSmall';
import { encodeSquare } from './generator/encodeSquare';
import {
  generatedChanges,
  PICTURES,
  SCENES,
  scenes,
  SCRATCH,
  SPOT,
  write,
  type Entry,
} from './generator/files';
import { judgeChanges, type Dropped } from './generator/judge';
import { FRAME, render, SCALE, toSharp } from './generator/render';
import { figures, type Judged } from './generator/standard';
import { compose, type Picture } from './kit/picture';

const { values: flags, positionals: ids } = parseArgs({
  options: {
    preview: { type: 'boolean' },
    zoom: { type: 'boolean' },
    check: { type: 'boolean' },
    squares: { type: 'boolean' },
    small: { type: 'boolean' },
  },
  allowPositionals: true,
});

function reportDropped(dropped: readonly Dropped[]): void {
  for (const { id, reason } of dropped) console.log(`  dropped ${id}: ${reason}`);
}

/** Prints the figures, and fails the run if any falls short. */
function meetsStandard(changes: readonly Judged[]): boolean {
  const all = figures(changes);
  const short = all.filter(({ value, least }) => value < least);
  console.log(`  ${all.map(({ name, value }) => `${name} ${value}`).join(', ')}`);
  for (const { name, value, least } of short) console.log(`  TOO FEW ${name}: ${value} of ${least}`);
  if (short.length > 0) process.exitCode = 1;
  return short.length === 0;
}

async function writeSmall({ category, id }: Entry): Promise<void> {
  for (const [root, name] of [
    [PICTURES, 'picture.avif'],
    [SPOT, 'patches.avif'],
  ] as const) {
    const folder = path.join(root, category, id);
    write(path.join(folder, `small-${name}`), await encodeSmall(path.join(folder, name)));
  }
}

async function generate({ category, id }: Entry): Promise<void> {
  console.log(`${category}/${id}`);
  const source = pathToFileURL(path.join(SCENES, category, `${id}.ts`));
  const { default: picture } = (await import(source.href)) as { default: Picture };
  const { body } = compose(picture);
  if (flags.preview || flags.check) {
    write(
      path.join(SCRATCH, `${id}.png`),
      await toSharp(render(body, FRAME, flags.zoom ? 2 : 1))
        .png()
        .toBuffer(),
    );
    if (!flags.check) return;
  }

  const writeAll = (folder: string, files: Record<string, Buffer>): void =>
    Object.entries(files).forEach(([name, file]) => write(path.join(folder, category, id, name), file));
  if (flags.squares) {
    writeAll(PICTURES, await encodeSquare(body, picture.square));
    return;
  }

  const { accepted, dropped } = judgeChanges(picture);
  reportDropped(dropped);
  if (flags.check && accepted.length > 0) {
    write(path.join(SCRATCH, `${id}-changes.png`), await (await contactSheet(accepted)).png().toBuffer());
  }
  if (!meetsStandard(accepted) || flags.check) return;

  const scene = render(body, FRAME, SCALE);
  const encoded = await encodePicture(scene, accepted, generatedChanges({ category, id }), picture.bytes);
  console.log(`  compressed to ${encoded.bytes} bytes at quality ${encoded.quality}`);
  reportDropped(encoded.dropped);
  if (!meetsStandard(encoded.changes)) return;
  const { 'picture.avif': whole, ...changes } = encoded.files;
  writeAll(PICTURES, { 'picture.avif': whole, ...(await encodeSquare(body, picture.square)) });
  writeAll(SPOT, changes);
  await writeSmall({ category, id });
}

const known = scenes();
const unknown = ids.filter((id) => id !== 'covers' && !known.some((entry) => entry.id === id));
if (unknown.length > 0) {
  console.error(`No scene called ${unknown.join(', ')}. There are: ${known.map(({ id }) => id).join(', ')}.`);
  process.exit(1);
}
for (const entry of known)
  if (ids.length === 0 || ids.includes(entry.id)) await (flags.small ? writeSmall : generate)(entry);
if (
  !flags.preview &&
  !flags.check &&
  !flags.squares &&
  !flags.small &&
  (ids.length === 0 || ids.includes('covers'))
) {
  for (const [category, cover] of Object.entries(COVERS))
    write(path.join(SPOT, 'covers', `${category}.svg`), encodeCover(cover));
}
