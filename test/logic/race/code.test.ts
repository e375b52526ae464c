import { expect } from 'chai';
import { deflateSync, inflateSync, strToU8 } from 'fflate';
import { formatRoute, parseRoute } from '../../../src/logic/catalogue/route';
import { Problem } from '../../../src/logic/core/Problem';
import { Random } from '../../../src/logic/core/Random';
import { DamagedSave } from '../../../src/logic/core/Save';
import { Session } from '../../../src/logic/core/Session';
import { codeOf, decodeChallenge, encodeChallenge, LIMITS } from '../../../src/logic/race/code';
import { seal, unseal } from '../../../src/logic/race/envelope';
import { writeVarints } from '../../../src/logic/race/varints';
import { en } from '../../../src/text/en';
import { copy, dealt, KITS, TESTED } from '../../kits';

const { taquin } = KITS;
const claimed = { outcome: 'won', score: 12, ticks: 600, stars: 2, helped: true };
const deal = { mode: '3x3', seed: 'abc', parameters: {}, atOnce: true };
const replay = {
  deal,
  log: [
    [30, 'left'],
    [30, 4],
    [200, 'undo'],
    [20_000, 'left'],
  ],
  elapsed: 20_001,
};
const CODE = codeOf(taquin, { name: 'Ana', deal, replay });
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

function refusalOf(code, game = taquin) {
  try {
    decodeChallenge(game, code);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    expect(en.problems[error.kind](error.details)).to.match(/link/);
    return error.kind;
  }
}

/** With a true checksum, as no accident would have. */
const forged = (heading, numbers) =>
  seal(
    'taquin',
    deflateSync(Uint8Array.from([...strToU8(JSON.stringify(heading)), 0, ...writeVarints(numbers)])),
  );

function playedAtRandom({ id, anyMove, ticks, setUps }, mode, turns) {
  const random = Random.stream(mode, 'player');
  const session = dealt(id, { mode, seed: 'a', parameters: setUps?.[mode] ?? {} });
  for (let turn = 0; turn < turns && !session.rules.outcome; turn++) {
    session.play(anyMove(session.rules, random));
    session.advance(random.below(ticks));
  }
  return session;
}

describe('a challenge’s code', () => {
  for (const kit of TESTED)
    it(`carries a game of each of ${kit.id}’s modes through a route, to the same state`, () => {
      for (const mode of [...kit.modes.map(({ id }) => id), 'journey']) {
        const live = playedAtRandom(kit, mode, 80);
        const sent = { name: 'Ана 🐈', deal: live.save.deal, replay: live.replay };
        const { code, hasMoves } = encodeChallenge(kit, { ...sent, claimed });
        expect([hasMoves, /^[\w-]+[\da-z]$/.test(code)], mode).to.eql([true, true]);
        const { race } = parseRoute(formatRoute({ game: kit, race: code }), [kit]);
        const received = decodeChallenge(kit, race);
        expect(received, mode).to.eql(copy(sent));
        const again = Session.replay(kit.definition, kit.contentFor(received.deal), received.replay);
        expect(copy(again.rules.state), mode).to.eql(copy(live.rules.state));
      }
    });

  it('sends the result alone where there is no log, or it is too long in moves, time or characters', () => {
    const random = Random.stream('long', 'waits');
    const logOf = (length, timeOf) => Array.from({ length }, (_, index) => [timeOf(index), 'left']);
    for (const replay of [
      undefined,
      { deal, log: logOf(LIMITS.moves + 1, () => 0), elapsed: 0 },
      { deal, log: [], elapsed: LIMITS.minutes * 3600 + 1 },
      { deal, log: logOf(2000, (index) => index * 100 + random.below(100)), elapsed: 200_000 },
      { deal, log: [[0, 'a'.repeat(LIMITS.bytes)]], elapsed: 0 },
    ]) {
      const { code, hasMoves } = encodeChallenge(taquin, { name: '', deal, replay, claimed });
      expect([hasMoves, decodeChallenge(taquin, code)]).to.eql([false, { name: '', deal, claimed }]);
    }
  });

  it('carries a game that is just within the limits', () => {
    const log = Array.from({ length: LIMITS.moves }, () => [0, 'left']);
    const replay = { deal, log, elapsed: LIMITS.minutes * 3600 };
    const { code } = encodeChallenge(taquin, { name: '', deal, replay, claimed });
    expect(decodeChallenge(taquin, code).replay).to.eql(replay);
  });

  it('opens after a line break or a sentence’s punctuation', () => {
    const broken = `${CODE.slice(0, 20)}\r\n ${CODE.slice(20)}`;
    for (const written of [`${CODE}.`, `${CODE})!`, `${CODE}”`, `${CODE}_`, ` ${CODE} `, broken])
      expect(decodeChallenge(taquin, written).replay, written).to.eql(replay);
  });

  it('is refused as cut, wherever it is cut', () => {
    for (let length = 0; length < CODE.length; length++)
      expect(refusalOf(CODE.slice(0, length)), String(length)).to.equal('raceCut');
  });

  it('is refused whichever character is changed, and as altered if that is past its length', () => {
    for (let place = 0; place < CODE.length - 1; place++)
      for (const other of ALPHABET.replace(CODE[place], '')) {
        const refusal = refusalOf(CODE.slice(0, place) + other + CODE.slice(place + 1));
        expect(refusal).to.be.oneOf(place < 4 ? ['raceNewer', 'raceCut', 'raceAltered'] : ['raceAltered']);
      }
  });

  it('is refused for another game, from a newer version, and when oversized', () => {
    expect(refusalOf(CODE, KITS.trigame)).to.equal('raceAltered');
    expect(refusalOf(`2${CODE.slice(1)}`)).to.equal('raceNewer');
    expect(refusalOf(CODE.padEnd(2001, 'a'))).to.equal('raceTooLong');
  });

  it('is refused for a deal that no route could ask for', () => {
    for (const wrong of [
      { mode: '6x6' },
      { mode: 'journey', parameters: { level: '41' } },
      { mode: 'daily', seed: '2027-02-30' },
      { mode: 'daily', seed: '2027-01-05', parameters: {}, atOnce: false },
      { parameters: { level: '1' } },
      { parameters: { toString: '1' } },
      { seed: 'a'.repeat(65) },
    ])
      expect(refusalOf(codeOf(taquin, { name: '', deal: { ...deal, ...wrong }, claimed }))).to.equal(
        'raceNewer',
      );
  });

  it('is refused where a short code claims a huge game, before any of it is played', () => {
    const heading = ['', '3x3', 'a', {}, 1, ['left']];
    const million = seal('taquin', deflateSync(new Uint8Array(1_000_000)));
    for (const code of [forged(heading, [2 ** 52]), forged(heading, Array(20_001).fill(0)), million])
      expect([code.length < 2000, refusalOf(code)]).to.eql([true, 'raceHuge']);
  });

  it('cuts a name to what could have been typed', () => {
    const code = forged(['a\nb'.repeat(500), '3x3', 'a', {}, 1, claimed], []);
    expect(decodeChallenge(taquin, code).name).to.equal('a ba ba ba ba b');
  });

  it('gives only clear refusals for 3,000 seeded strings of noise', () => {
    const random = Random.stream('noise', 'codes');
    for (let count = 0; count < 3000; count++) {
      const letters = count % 3 ? ALPHABET : `${ALPHABET} %&=+/.é\ud83d\0`;
      const noise = Array.from({ length: random.below(120) }, () => random.pick(letters)).join('');
      expect(refusalOf(count % 2 ? `1${noise}` : noise), noise).to.match(/^race/);
    }
  });

  for (const kit of TESTED)
    it(`gives a game or a clear refusal for 600 seeded forgeries of ${kit.id}’s, each with a true checksum`, () => {
      const random = Random.stream(kit.id, 'forgeries');
      const mutated = (bytes) => {
        const changed = [...bytes];
        const added = Array.from({ length: random.below(3) }, () =>
          random.pick([random.below(256), random.pick(bytes)]),
        );
        changed.splice(random.below(changed.length), random.below(3), ...added);
        return Uint8Array.from(changed);
      };
      const originals = [...kit.modes.map(({ id }) => id), 'journey'].map((mode) => {
        const { replay } = playedAtRandom(kit, mode, 6);
        return unseal(kit.id, codeOf(kit, { name: 'Ana', deal: replay.deal, replay }));
      });
      const seen = new Set();
      for (let count = 0; count < 600; count++) {
        const bytes = random.pick(originals);
        const code = seal(kit.id, count % 4 ? deflateSync(mutated(inflateSync(bytes))) : mutated(bytes));
        try {
          const { deal, replay } = decodeChallenge(kit, code);
          Session.replay(kit.definition, kit.contentFor(deal), replay);
          seen.add('played');
        } catch (error) {
          if (!(error instanceof Problem || error instanceof DamagedSave))
            throw new Error(code, { cause: error });
          seen.add(error.kind ?? 'not allowed');
        }
      }
      expect([...seen]).to.include.members(['played', 'not allowed', 'raceAltered', 'raceNewer']);
    });
});
