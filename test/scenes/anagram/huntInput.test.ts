import { expect } from 'chai';
import { stepCursor } from '../../../src/scenes/anagram/hunt/cursor';
import { Tracing } from '../../../src/scenes/anagram/hunt/Tracing';
import { levelWith, type } from '../../logic/anagram/hunt/hunts';

describe('sliding over a hunt’s wheel', () => {
  /** A point here is the letter under it, or a dot between the tiles. */
  const wheel = { tileAt: (letter) => (letter === '.' ? undefined : 'TIGER'.indexOf(letter)) };

  function slide(path, { typed = '', end = 'lifted' } = {}) {
    const session = levelWith();
    const play = (move) => session.play(move);
    const tracing = new Tracing(play, () => play({ type: 'submit' }));
    type(session, typed);
    for (const point of path) tracing.follow({ phase: 'moved', start: path[0], point }, wheel, session.rules);
    tracing.follow({ phase: end, start: path[0], point: path.at(-1) }, wheel, session.rules);
    return [session.rules.round.found.join(), session.rules.answer];
  }

  it('enters the word on lifting, whatever was tapped before', () => {
    expect(slide('T..I.EE.')).to.eql(['TIE', '']);
    expect(slide('TIE', { typed: 'GT' })).to.eql(['TIE', '']);
  });

  it('takes a letter back on going back, and passes over other used ones', () => {
    expect(slide('TIGIRTE')).to.eql(['TIRE', '']);
  });

  it('enters nothing if it returns to its start, is cut off, or began off the tiles', () => {
    expect(slide('TIT')).to.eql(['', '']);
    expect(slide('TIE', { end: 'lost' })).to.eql(['', '']);
    expect(slide('.TIE')).to.eql(['', '']);
  });

  it('is a tap if it reaches no second tile', () => {
    expect(slide('T.')).to.eql(['', 'T']);
    expect(slide('E.', { typed: 'TI' })).to.eql(['', 'TIE']);
  });
});

describe('a hunt’s cursor', () => {
  const walk = (directions, seats, words) => {
    let cursor;
    return directions.split(' ').map((direction) => (cursor = stepCursor(cursor, direction, seats, words)));
  };

  it('goes round the wheel, up to the shown words, along them and back', () => {
    expect(walk('right left right up left left down', 4, ['AND', 'WAND'])).to.eql([
      0,
      3,
      0,
      'WAND',
      'AND',
      'WAND',
      0,
    ]);
  });

  it('stays on the wheel with no word shown, and on the words once the tiles have gone', () => {
    expect(walk('up right up', 4, [])).to.eql([0, 1, 1]);
    expect(walk('down down', 0, ['AND', 'WAND'])).to.eql(['WAND', 'AND']);
  });
});
