import { expect } from 'chai';
import * as v from 'valibot';
import { Problem } from '../../../src/logic/core/Problem';
import { LevelSchema, limitsFor } from '../../../src/logic/taquin/level';
import { Taquin, TaquinSchema } from '../../../src/logic/taquin/Taquin';

const deal = (mode, parameters = {}, level?) =>
  Taquin.deal({ mode, seed: 'a', parameters, atOnce: false }, level);
const open = (rows, goal?, par = 9) =>
  new Taquin(deal('journey', {}, { rows: rows.split(' / '), goal: goal?.split(' / '), par }));
const shown = (game) => game.board.join(' / ');
const tileAt = (game, cell) => game.state.tiles[cell];

describe('Taquin’s levels', () => {
  describe('a pinned tile', () => {
    it('never moves, by a tap or by an arrow', () => {
      const game = open('1 2 3 4 / 5 # 0 7 / 9 10 11 8');
      expect([game.play(6), game.play('right')]).to.eql([
        { refused: 'impossible' },
        { refused: 'impossible' },
      ]);
      expect(shown(game)).to.equal('1 2 3 4 / 5 # 0 7 / 9 10 11 8');
      expect([game.isPinned(6), game.isPinned(5), game.score]).to.eql([true, false, 0]);
    });

    it('stops a row slide', () => {
      const game = open('1 2 3 4 / 5 # 7 0 / 9 10 11 8');
      expect(game.play(5)).to.eql({ refused: 'impossible' });
      game.play(8);
      expect(game.outcome).to.equal('won');
    });

    it('can hold the last cell, and then the gap ends where a number is missing', () => {
      const game = open('1 2 3 / 4 6 0 / 7 8 #');
      game.play('right');
      expect([shown(game), game.outcome]).to.eql(['1 2 3 / 4 0 6 / 7 8 #', 'won']);
    });
  });

  describe('a mosaic', () => {
    it('is solved when each cell shows the goal’s kind, whichever twin is there', () => {
      const game = open('R R / 0 R', 'R R / R r');
      for (const move of ['down', 'left', 'up']) game.play(move);
      expect([game.state.tiles, game.outcome]).to.eql([[2, 3, 1, 0], 'won']);
    });

    it('is not solved until the gap is home too', () => {
      const game = open('0 R R / R R R', 'R R R / R R r');
      game.play('up');
      expect([shown(game), game.outcome]).to.eql(['R R R / 0 R R', undefined]);
    });

    it('has a tile in its place in any twin’s cell, but not in the gap’s', () => {
      const game = open('G R R / 0 G R', 'R G R / G R r');
      const inPlace = game.state.tiles.filter((tile) => tile && game.isInPlace(tile));
      expect(inPlace).to.eql([tileAt(game, 2)]);
      expect([tileAt(game, 2), game.kindOf(tileAt(game, 2))]).to.eql([3, 'R']);
    });

    it('takes a pinned tile’s kind from the goal', () => {
      const game = open('# R G / G 0 R', 'V R G / G R b');
      expect([game.kindOf(1), game.isInPlace(1)]).to.eql(['V', true]);
      game.play('left');
      expect([shown(game), game.outcome]).to.eql(['# R G / G R 0', 'won']);
    });
  });

  describe('stars', () => {
    it('need par up to 12 and a quarter more beyond, or twice par for two', () => {
      expect([12, 13, 22].map(limitsFor)).to.eql([
        { three: 12, two: 24 },
        { three: 16, two: 26 },
        { three: 27, two: 44 },
      ]);
    });

    it('count each tile of a row slide, and are lost once no win could keep them', () => {
      const after = (...moves) => {
        const game = open('1 2 3 / 0 4 5', undefined, 2);
        for (const move of moves) game.play(move);
        return game.stars;
      };
      expect([after(), after(5), after(4, 4), after(4, 4, 5), after(4, 4, 4, 4, 5)]).to.eql([3, 3, 2, 2, 1]);
    });

    it('belong to levels alone', () => {
      expect(new Taquin(deal('3x3'))).to.include({ stars: undefined, par: undefined });
      expect(deal('3x3')).to.have.keys('columns', 'tiles', 'start', 'moves', 'rowSlides');
    });
  });

  describe('damage', () => {
    const picture = { point: '', picture: 'farm', rows: ['# 2 3', '0 4 5'], par: 2, solution: 'LL' };
    const mosaic = { point: '', goal: ['R G R', 'G R g'], rows: ['R G R', '0 G R'], par: 2, solution: 'LL' };
    const faultIn = (level) => v.safeParse(LevelSchema, level).issues?.map(v.getDotPath)[0];

    it('to a level is refused, with its place', () => {
      expect([picture, mosaic].map(faultIn)).to.eql([undefined, undefined]);
      for (const [place, level] of [
        ['rows', { ...picture, rows: ['1 2 3', '0 4'] }],
        ['rows', { ...picture, rows: ['1 2 2', '0 4 5'] }],
        ['rows', { ...picture, rows: ['1 2 3', '4 5 0'] }],
        ['rows', { ...picture, rows: ['1 2 3', '4 5 6'] }],
        ['rows', { ...picture, rows: ['1 2 R', '0 4 5'] }],
        ['rows', { ...picture, rows: ['1 2 3 4 5 6', '7 8 9 0 10 11'] }],
        ['rows.1', { ...picture, rows: ['1 2 3', '0 4 x'] }],
        ['rows', { ...mosaic, rows: ['R R R', '0 G R'] }],
        ['rows', { ...mosaic, rows: ['R G R', 'V G R'] }],
        ['rows', { ...mosaic, goal: ['R G R', 'G R G'] }],
        ['rows', { ...mosaic, goal: ['R G r', 'G R g'] }],
        ['rows', { ...mosaic, goal: ['R G', 'R G', 'R g'] }],
        ['picture', { ...picture, picture: undefined }],
        ['picture', { ...mosaic, picture: 'farm' }],
        ['solution', { ...picture, par: 3 }],
        ['solution', { ...picture, solution: 'LR' }],
        ['solution', { ...picture, solution: 'DULL', par: 4 }],
      ])
        expect(faultIn(level), JSON.stringify(level)).to.equal(place);
    });

    it('to a saved level is refused', () => {
      const { state } = open('# R G / G 0 R', 'V R G / G R b');
      expect(v.parse(TaquinSchema, state)).to.eql(state);
      for (const change of [{ pins: [4] }, { gapHome: 6 }, { gapHome: 1 }, { kinds: ['R'] }])
        expect(v.is(TaquinSchema, { ...state, level: { ...state.level, ...change } })).to.equal(false);
    });
  });
});

describe('Taquin’s picture mode', () => {
  it('deals a full shuffle of its size, with row slides, whatever the picture', () => {
    for (const size of [3, 4, 5])
      expect(deal('picture', { size: String(size), picture: 'photo' })).to.eql(deal(`${size}x${size}`));
  });

  it('refuses another size, and its parameters in another mode', () => {
    expect(() => deal('picture', { size: '6' })).to.throw(Problem, 'badNumber');
    expect(() => deal('4x4', { picture: 'farm' })).to.throw(Problem, 'otherMode');
  });
});
