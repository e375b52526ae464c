import { expect } from 'chai';
import { LANGUAGES } from '../../../src/logic/core/languages';
import { Anagram } from '../../../src/logic/anagram/Anagram';
import { ROUNDS } from '../../../src/logic/anagram/state';
import { layOut } from '../../../src/objects/anagram/layout';
import { earnsApplause, patter, plaque, report, spokenReport } from '../../../src/scenes/anagram/commentary';
import { stepCursor } from '../../../src/scenes/anagram/stepCursor';
import { words as en } from '../../../src/text/anagram/en';
import { allText } from '../../text/allText';
import { words } from './dictionary';

const start = (mode = 'classic') =>
  new Anagram(Anagram.deal({ mode, seed: 'abc', parameters: { rack: 'triangles' } }, words), words);
const type = (game, word) => [...word].forEach((letter) => game.play({ type: 'letter', letter }));
const best = (game) => words.longestFamiliar(game.board[0])[0];

/** Plays a round for each answer, which is a word or a way to find one. */
function played(...answers) {
  const game = start();
  for (const answer of answers) {
    if (game.submitted) game.play({ type: 'next' });
    type(game, typeof answer === 'string' ? answer : answer(game));
    game.play({ type: 'submit' });
  }
  return game;
}

describe('Anagram Magic’s stage', () => {
  it('against the clock, neither the plaque nor the Rabbit gives a word away before it is submitted', () => {
    const said = (mode, word) => {
      const game = start(mode);
      type(game, word);
      return [plaque(game, en), patter(game, en)];
    };
    expect(said('classic', 'angle')).to.eql(said('classic', 'anglt'));
    expect(said('relaxed', 'angle')[0][0]).to.equal('Valid');
  });

  it('the plaque asks a player to type, but not someone who watches', () => {
    expect([false, true].map((isWatched) => plaque(start('classic'), en, isWatched)[0])).to.eql([
      en.prompt,
      '',
    ]);
  });

  it('the Rabbit has a line for each round in each language, and for how a round went', () => {
    for (const language of LANGUAGES)
      expect(allText(language).games.anagram.patter.rounds).to.have.length(ROUNDS);
    const lines = ['triangles', 'angle', 'anglt'].map((word) => patter(played(word), en));
    expect(lines).to.eql([en.patter.best, en.patter.scored, en.patter.nothing]);
  });

  it('applause is for the last word, or for half of the possible points', () => {
    expect(earnsApplause(played('', '', '', '', best))).to.equal(true);
    expect(earnsApplause(played(best, best, best, best, ''))).to.equal(true);
    expect(earnsApplause(played('angle', '', '', '', ''))).to.equal(false);
  });

  it('the showbill gives the best words, and at the end the last word and the player’s longest', () => {
    const spoken = (game) => spokenReport(report(game.result, game, en));
    expect(spoken(played('angle'))).to.match(/^5 points .* 9\. Longest familiar words: \w{9}, TRIANGLES\.$/);
    expect(spoken(played('angle', '', '', '', ''))).to.match(/word was: \w{9}, Your longest word: ANGLE\.$/);
    expect(spoken(played('', '', '', '', ''))).to.match(/word was: \w{9}\.$/);
  });

  it('the tiles stay inside a room of any shape', () => {
    for (const width of [120, 280, 373, 742, 1400]) {
      for (const height of [120, 170, 405, 900]) {
        const { slots, sockets } = layOut({ x: 0, y: 0, width, height });
        for (const tile of [...slots, ...sockets]) {
          expect(tile.x).to.be.within(0, width - tile.width);
          expect(tile.y).to.be.within(0, height - tile.height);
        }
      }
    }
  });

  it('the cursor wraps sideways, and stops at the top and the bottom', () => {
    const steps = [
      [undefined, 'down'],
      [0, 'left'],
      [8, 'right'],
      [1, 'up'],
      [1, 'down'],
      [4, 'down'],
    ];
    expect(steps.map(([from, direction]) => stepCursor(from, direction, 5))).to.eql([0, 8, 0, 1, 6, 8]);
  });
});
