// `npm run test:game <id>`: one game's own tests, and its share of the suites that cover every game.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';

const [id = ''] = process.argv.slice(2);
const games = fs.readdirSync('test/logic').filter((folder) => fs.existsSync(`test/logic/${folder}/kit.ts`));
if (games.includes(id)) {
  const files = [`test/logic/${id}`, 'test/logic/contract.test.ts', 'test/releases/release*.test.ts'];
  const { status } = spawnSync(
    process.execPath,
    ['node_modules/mocha/bin/mocha.js', '--fail-zero', ...files],
    {
      stdio: 'inherit',
      env: { ...process.env, TEST_GAME: id },
    },
  );
  process.exitCode = status ?? 1;
} else {
  console.error(`There is no game called "${id}". Use one of: ${games.join(', ')}.`);
  process.exitCode = 1;
}
