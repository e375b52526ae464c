// The import table of docs/architecture.md, as an ESLint rule.
import fs from 'node:fs';
import path from 'node:path';

const SOURCE = path.resolve(import.meta.dirname, '../../src');
const GAMES = fs.readdirSync(path.join(SOURCE, 'scenes')).filter((name) => !name.includes('.'));
const GAME_FOLDER = new RegExp(`^(?:logic|objects|scenes|ui)/(${GAMES.join('|')})/`);

/**
 * What each folder may import besides itself: as values, and as types alone.
 * @type {Record<string, { values: string[], types: string[] } | undefined>}
 */
const ALLOWED = {
  logic: { values: ['valibot'], types: [] },
  objects: { values: ['phaser', 'logic', 'palette', 'assets'], types: [] },
  ui: {
    values: ['text', 'logic', 'palette', 'assets', 'lucide-static', 'THIRD-PARTY-NOTICES.txt'],
    types: ['platform'],
  },
  text: { values: [], types: ['logic'] },
  platform: { values: ['localforage', 'valibot', 'logic', 'assets', 'uisfx'], types: [] },
  scenes: { values: ['phaser', 'logic', 'objects', 'text', 'palette', 'assets'], types: ['ui', 'platform'] },
  app: { values: ['phaser', 'logic', 'text', 'ui', 'platform', 'scenes', 'games', 'palette'], types: [] },
};

/** @param {string} file */
const inSource = (file) => path.relative(SOURCE, file).replaceAll(path.sep, '/');

/**
 * @param {string} file The importing file.
 * @param {string} specifier
 * @param {'value' | 'type' | 'dynamic'} kind
 * @returns {string | undefined} What is wrong with the import.
 */
export function importProblem(file, specifier, kind) {
  const from = inSource(file);
  const to = specifier.startsWith('.') ? inSource(path.resolve(path.dirname(file), specifier)) : specifier;
  const [fromFolder = ''] = from.split('/');
  const [toFolder = ''] = to.replace(/^(\.\.\/)+/, '').split('/');
  const toGame = GAME_FOLDER.exec(to)?.[1];

  if (from === 'games.ts') {
    const isStatic = toGame && kind === 'value';
    return isStatic ? "Load a game's code with import(), so that it gets its own chunk." : undefined;
  }
  if (toGame && toGame !== GAME_FOLDER.exec(from)?.[1] && fromFolder !== 'text') {
    return `Only ${toGame}'s own folders and the catalogue may import ${to}.`;
  }
  const allowed = ALLOWED[fromFolder];
  if (!allowed || toFolder === fromFolder || allowed.values.includes(toFolder)) return undefined;
  if (!allowed.types.includes(toFolder)) return `${fromFolder} may not import ${toFolder}.`;
  return kind === 'type' ? undefined : `${fromFolder} may import only types from ${toFolder}.`;
}

/** @type {import('eslint').Rule.RuleModule} */
const layers = {
  create(context) {
    /** @param {any} node */
    const check = (node) => {
      if (typeof node.source?.value !== 'string') return;
      const typeOnly = (node.importKind ?? node.exportKind) === 'type';
      const kind = node.type === 'ImportExpression' ? 'dynamic' : typeOnly ? 'type' : 'value';
      const message = importProblem(context.filename, node.source.value, kind);
      if (message) context.report({ node, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};

const OUTSIDE_WORLD = [
  ...['window', 'self', 'globalThis', 'document', 'navigator', 'location', 'localStorage', 'fetch', 'crypto'],
  ...['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame'],
];

/** @type {import('eslint').Linter.Config[]} */
export const importRules = [
  {
    files: ['src/**/*.ts'],
    plugins: { pentarcade: { rules: { layers } } },
    rules: { 'pentarcade/layers': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/main.ts', 'src/build.d.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'Identifier[name=BUILD]', message: 'Only main.ts reads the build’s facts.' },
      ],
    },
  },
  {
    files: ['src/logic/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...OUTSIDE_WORLD],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use Random.' }],
    },
  },
];
