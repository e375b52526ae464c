// The import table of docs/architecture.md. `npm run lint` enforces it.
import fs from 'node:fs';

const GAMES = fs.readdirSync('src/scenes').filter((name) => !name.includes('.'));
const GAME = `(${GAMES.join('|')})`;
const GAME_FOLDER = `^src/(?:logic|objects|scenes|ui|text)/${GAME}/`;

/** What each folder of `src` may import besides itself: as values, and as types alone. */
const ALLOWED = {
  logic: { values: ['valibot', 'fflate'] },
  text: { types: ['logic'] },
  objects: { values: ['phaser', 'logic', 'palette', 'assets'] },
  platform: { values: ['localforage', 'valibot', 'logic', 'text', 'assets'], types: ['@types/ysdk'] },
  ui: {
    values: ['preact', 'lucide-static', 'logic', 'text', 'platform', 'palette', 'assets', 'THIRD'],
  },
  scenes: { values: ['phaser', 'logic', 'objects', 'platform', 'palette', 'assets'], types: ['text', 'ui'] },
  games: { values: ['preact', 'logic', 'text', 'platform', 'ui', 'scenes', 'palette', 'assets'] },
  // Nothing that needs Phaser or a page, so that mocha can run the flow.
  app: { values: ['logic', 'platform', 'ui/core/GameInfo'], types: ['text', 'ui', 'scenes', 'games'] },
  hosts: { values: ['platform', 'app', 'ui'], types: ['logic'] },
};

const anyOf = (names) => `^(?:src/|node_modules/)?(?:${names.join('|')})\\b`;
const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-cycle', {}, { circular: true }),
    ...Object.entries(ALLOWED).flatMap(([folder, { values = [], types = [] }]) => [
      rule(
        `${folder}-imports`,
        { path: `^src/${folder}/` },
        { pathNot: anyOf([folder, ...values, ...types]) },
      ),
      rule(
        `${folder}-imports-only-types`,
        { path: `^src/${folder}/` },
        {
          path: anyOf([folder, ...types]),
          pathNot: anyOf([folder, ...values]),
          dependencyTypesNot: ['type-only'],
        },
      ),
    ]),
    rule(
      'no-game-imports-another',
      { path: `^src/\\w+/${GAME}[/.]` },
      { path: GAME_FOLDER, pathNot: '^src/\\w+/$1/' },
    ),
    rule(
      'shared-code-imports-no-game',
      { path: '^src/', pathNot: `^src/\\w+/${GAME}[/.]|^src/games/collection` },
      { path: `^src/\\w+/${GAME}[/.]` },
    ),
    rule(
      'a-manifest-loads-its-game-on-demand',
      { path: '^src/games/\\w+\\.ts$' },
      { path: `${GAME_FOLDER}|\\.load\\.`, pathNot: '/about/index\\.ts$', dynamic: false },
    ),
  ],
  options: {
    // So that an import of types alone counts too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
