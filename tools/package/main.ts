// `npm run package`: see docs/publishing.md.
import { parseArgs } from 'node:util';
import games from '../../src/games/collection';
import { PORTALS } from './portals';
import { release } from './release';
import { checkVideos, makeVideos } from './videos/makeVideos';

const USAGE =
  'Usage: npm run package -- [--game <id>] [--portal <name>] [--out <folder>] [--no-covers] [--videos]';

function readFlags(): {
  game?: string;
  portal?: string;
  out?: string;
  'no-covers'?: boolean;
  videos?: boolean;
} {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  try {
    return parseArgs({ options: { game: text, portal: text, out: text, 'no-covers': flag, videos: flag } })
      .values;
  } catch (error) {
    throw new Error(`${(error as Error).message}\n${USAGE}`, { cause: error });
  }
}

function checkChoice(kind: string, value: string | undefined, choices: string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new Error(`There is no ${kind} called "${value}". Use one of: ${choices.join(', ')}.`);
}

try {
  const { game, portal, out: folder = 'release', 'no-covers': noCovers, videos } = readFlags();
  checkChoice(
    'game',
    game,
    games.map(({ id }) => id),
  );
  checkChoice(
    'portal',
    portal,
    PORTALS.map(({ id }) => id),
  );
  const portals = PORTALS.filter(({ id }) => !portal || id === portal);
  const order = { folder, portals, game, onePage: !portal, covers: !noCovers };
  if (videos) checkVideos(order);
  await release(order, console.log);
  if (videos) await makeVideos(order, console.log);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
