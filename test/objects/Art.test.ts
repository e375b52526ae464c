import { expect } from 'chai';
import { mock } from 'node:test';
import { ArtCache, blankArt } from '../../src/objects/Art';

describe('painting art ahead', () => {
  const pieces = (...names) => names.map((name) => blankArt(name, { width: 1, height: 1 }));
  const wait = () => Array.from({ length: 100 }, () => mock.timers.tick(20));
  let cache, painted;

  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout'] });
    painted = [];
    cache = Object.assign(new ArtCache({}), { textureOf: ({ name }) => painted.push(name) });
  });
  afterEach(() => mock.timers.reset());

  it('paints what was asked for in turn, a second list too', () => {
    cache.paintAhead(pieces('a', 'b'));
    cache.paintAhead(pieces('c'));
    wait();
    expect(painted).to.eql(['a', 'b', 'c']);
  });

  it('paints nothing once the board has gone, however many lists were waiting', () => {
    cache.paintAhead(pieces('a', 'b'));
    cache.paintAhead(pieces('c'));
    cache.destroy();
    wait();
    expect(painted).to.eql([]);
  });
});
