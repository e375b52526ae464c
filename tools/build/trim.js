// A webpack loader for the catalogue and the languages, the only shared files that name each game. It cuts out what a
// package must not hold, and webpack then leaves out the code and the art that nothing imports any more.
import ts from 'typescript';

/**
 * @typedef {object} Trim
 * @property {string[]} games The ids of the games to leave out.
 * @property {string[]} problems The kinds of Problem that only those games throw.
 * @property {string} [portalLook] On a portal: the only look of any game that has this one.
 *
 * @typedef {{ node: ts.Node, replacement?: string }} Edit
 */

/** @type {(node: ts.Node) => string | undefined} */
const nameOf = (node) => ts.getNameOfDeclaration(/** @type {ts.Declaration} */ (node))?.getText();

/** @type {(node: ts.Node | undefined) => readonly ts.Node[]} */
function membersOf(node) {
  if (!node) return [];
  if (ts.isPropertyAssignment(node)) return membersOf(node.initializer);
  if (ts.isArrayLiteralExpression(node)) return node.elements;
  return ts.isObjectLiteralExpression(node) ? node.properties : [];
}

/** @type {(node: ts.Node | undefined, name: string) => ts.Node | undefined} */
const member = (node, name) => membersOf(node).find((each) => nameOf(each) === name);

/** @type {(node: ts.Node, trim: Trim) => Edit[]} */
function withoutGames(node, { games, problems }) {
  const isLeftOut = (/** @type {ts.Node} */ each) => games.includes(nameOf(each) ?? '');
  if (ts.isVariableStatement(node))
    return node.declarationList.declarations.some(isLeftOut) ? [{ node }] : [];
  if (!ts.isObjectLiteralExpression(node) && !ts.isArrayLiteralExpression(node)) return [];
  const owner = nameOf(node.parent);
  const unwanted = owner === 'problems' ? problems : owner?.toLowerCase() === 'games' ? games : [];
  return membersOf(node)
    .filter((each) => unwanted.includes(nameOf(each) ?? ''))
    .map((each) => ({ node: each }));
}

/** @type {(game: ts.Node, trim: Trim) => Edit[]} */
function forPortal(game, { portalLook }) {
  if (!portalLook || !ts.isObjectLiteralExpression(game)) return [];
  const looks = membersOf(member(game, 'looks'));
  // The languages key their looks by id, and the catalogue lists them.
  const kept = looks.find(
    (look) => nameOf(look) === portalLook || member(look, 'id')?.getText() === `id: '${portalLook}'`,
  );
  const portalTitle = member(game, 'portalTitle');
  const replaced = [...membersOf(member(kept, 'words')).map(nameOf), portalTitle && 'title'];
  return [
    ...looks.filter((look) => kept && look !== kept).map((node) => ({ node })),
    ...game.properties
      .filter((each) => nameOf(each) && replaced.includes(nameOf(each)))
      .map((node) => ({ node })),
    ...(portalTitle
      ? [{ node: portalTitle, replacement: portalTitle.getText().replace('portalTitle', 'title') }]
      : []),
  ];
}

/** @type {(node: ts.Node) => Edit[]} */
function unusedImport(node) {
  const name = ts.isImportDeclaration(node) && node.importClause?.name?.text;
  const isUnused = name && node.getSourceFile().text.split(new RegExp(`\\b${name}\\b`)).length === 2;
  return isUnused ? [{ node }] : [];
}

/** @type {(source: string, editsAt: (node: ts.Node) => Edit[]) => string} */
function edited(source, editsAt) {
  /** @type {Edit[]} */
  const edits = [];
  /** @type {(node: ts.Node) => void} */
  const visit = (node) => {
    edits.push(...editsAt(node));
    if (!edits.some((edit) => edit.node === node)) node.forEachChild(visit);
  };
  visit(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true));
  return edits
    .sort((one, other) => other.node.pos - one.node.pos)
    .reduce((text, { node, replacement }) => {
      const rest = text.slice(node.end);
      return text.slice(0, node.getStart()) + (replacement ? replacement + rest : rest.replace(/^,/, ''));
    }, source);
}

/**
 * @this {import('webpack').LoaderContext<Trim>}
 * @param {string} source
 * @returns {string}
 */
export default function trim(source) {
  const options = this.getOptions();
  const fewerGames = edited(source, (node) => withoutGames(node, options));
  return edited(
    edited(fewerGames, (node) => forPortal(node, options)),
    unusedImport,
  );
}
