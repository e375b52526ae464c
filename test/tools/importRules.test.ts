import { expect } from 'chai';
import path from 'node:path';
import { importProblem } from '../../tools/lint/importRules.js';

const allowed = (file, specifier, kind = 'value') =>
  importProblem(path.resolve('src', file), specifier, kind) === undefined;

describe('the import rules', () => {
  it('keep Phaser out of the rules and the DOM’s code', () => {
    expect(
      ['logic/a.ts', 'ui/a.ts', 'platform/a.ts', 'objects/a.ts'].map((file) => allowed(file, 'phaser')),
    ).to.eql([false, false, false, true]);
  });

  it('let a scene know its services as types only', () => {
    expect(['type', 'value'].map((kind) => allowed('scenes/a.ts', '../ui/Hud', kind))).to.eql([true, false]);
  });

  it('let no game import another, and shared code import none', () => {
    const importers = ['scenes/maze/a.ts', 'scenes/spot/a.ts', 'ui/dialogs/a.ts'];
    expect(importers.map((file) => allowed(file, '../../logic/maze/Maze'))).to.eql([true, false, false]);
  });

  it('let the catalogue load a scene only on demand', () => {
    expect(allowed('games.ts', './ui/maze/mazeSetUp', 'value')).to.equal(false);
    expect(['dynamic', 'value'].map((kind) => allowed('games.ts', './scenes/maze/MazeScene', kind))).to.eql([
      true,
      false,
    ]);
  });
});
