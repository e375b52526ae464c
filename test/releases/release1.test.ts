import { expect } from 'chai';
import fs from 'node:fs';
import { Anagram, AnagramSchema } from '../../src/logic/anagram/Anagram';
import { CoinChase, CoinChaseSchema } from '../../src/logic/maze/CoinChase';
import { arcadeMaze } from '../../src/logic/maze/levels';
import { newSave, Session } from '../../src/logic/Session';
import { pictureOf } from '../../src/logic/spot/gallery';
import { CATEGORIES } from '../../src/logic/spot/picture';
import { Spot, SpotSchema } from '../../src/logic/spot/Spot';
import { Taquin, TaquinSchema } from '../../src/logic/taquin/Taquin';
import { TriGame, TriGameSchema } from '../../src/logic/trigame/TriGame';
import { words } from '../logic/anagram/dictionary';
import { fixture, playsOn, sight } from './play';

const gallery = Object.fromEntries(CATEGORIES.map((each) => [each, fs.readdirSync(`assets/spot/${each}`)]));
const dealSpot = (deal) => {
  const picture = pictureOf(gallery, deal);
  const category = CATEGORIES.find((each) => gallery[each].includes(picture));
  const list = fs.readFileSync(`assets/spot/${category}/${picture}/changes.json`, 'utf8');
  return Spot.deal(deal, picture, JSON.parse(list).changes);
};
const board = fs.readFileSync('assets/maze/board.txt', 'utf8');
const GAMES = {
  anagram: {
    schema: AnagramSchema,
    open: (state) => new Anagram(state, words),
    deal: (deal) => Anagram.deal(deal, words),
  },
  spot: { schema: SpotSchema, open: (state) => new Spot(state), deal: dealSpot },
  trigame: { schema: TriGameSchema, open: (state) => new TriGame(state), deal: TriGame.deal },
  maze: {
    schema: CoinChaseSchema,
    open: (state) => new CoinChase(state),
    deal: (deal) => CoinChase.deal(deal, board),
  },
  taquin: { schema: TaquinSchema, open: (state) => new Taquin(state), deal: Taquin.deal },
};

describe('release 1', () => {
  it('a seed deals the same game', () => {
    for (const { game, deal, sees, legs } of fixture('v1/deals')) {
      const session = new Session(GAMES[game], newSave(deal, GAMES[game].deal(deal), { given: true }));
      expect(sight(game, session)).to.equal(sees);
      playsOn(game, session, legs);
    }
    for (const { seed, level, rows } of fixture('v1/arcadeMazes'))
      expect(arcadeMaze(seed, level).rows.join('/')).to.equal(rows);
  });

  it('a stored game plays on', () => {
    for (const { game, record, sees, legs } of fixture('v1/saves')) {
      const session = new Session(GAMES[game], record.data);
      expect(sight(game, session)).to.equal(sees);
      playsOn(game, session, legs);
    }
  });
});
