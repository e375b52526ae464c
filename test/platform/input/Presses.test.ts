import { expect } from 'chai';
import { keyActions } from '../../../src/platform/input/keyboard';
import { Presses } from '../../../src/platform/input/Presses';

const tap = (time, x = 0, source = 'finger') => ({ source, place: { x, y: 0 }, time, activates: true });
const key = (source, time, activates = true) => ({ source, time, activates });

/** Whether each of the later presses acts, when the first has changed the screen. */
function after(first, ...later) {
  const presses = new Presses({});
  presses.begin(first);
  presses.newScreen();
  return later.map((press) => presses.begin(press)());
}

describe('Presses', () => {
  it('the second half of a double press, and a third, do not act on the next screen', () => {
    expect(after(tap(0), tap(200, 20), tap(400), tap(600))).to.eql([false, false, true]);
    for (const source of ['Enter', 'pad 0'])
      expect(after(key(source, 0), key(source, 300), key(source, 600))).to.eql([false, true]);
  });

  it('a press elsewhere, another key, steering and typing all act at once', () => {
    for (const presses of [
      [tap(0), tap(50, 60)],
      [tap(0, 0, 'mouse'), tap(50, 20, 'mouse')],
      [key('Enter', 0), key('Space', 50)],
      [key('ArrowLeft', 0, false), key('ArrowLeft', 50, false)],
    ])
      expect(after(...presses)).to.eql([true]);
  });

  it('nor on the control to which the first half has moved the focus', () => {
    const presses = new Presses({});
    const enters = ['name', 'Play Again'].map((focus, half) => ({ ...key('Enter', half * 150), focus }));
    expect(enters.map((press) => presses.begin(press)())).to.eql([true, false]);
  });

  it('on one screen, a double press is two presses', () => {
    const presses = new Presses({});
    expect([tap(0), tap(100)].map((press) => presses.begin(press)())).to.eql([true, true]);
  });
});

describe('a key', () => {
  it('types all 26 Latin letters on ЙЦУКЕН, and nothing with the letters beyond them', () => {
    const codes = [...'QWERTYUIOPASDFGHJKLZXCVBNM'].map((letter) => `Key${letter}`);
    for (const keys of ['йцукенгшщзфывапролдячсмить', 'ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ']) {
      const typed = [...keys].map((key, place) => keyActions({ key, code: codes[place], repeat: false })[0]);
      expect(typed.map(({ letter }) => letter).join('')).to.equal('QWERTYUIOPASDFGHJKLZXCVBNM');
    }
    expect(keyActions({ key: 'ж', code: 'Semicolon', repeat: false })).to.eql([]);
  });

  it('steers by its place before it presses a button by its letter', () => {
    for (const [letter, code] of [
      ['u', 'KeyS'],
      ['h', 'KeyD'],
    ])
      expect(keyActions({ key: letter, code, repeat: false }).map(({ type }) => type)).to.eql([
        'letter',
        'direction',
        'shortcut',
      ]);
  });
});
