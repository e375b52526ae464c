import { expect } from 'chai';
import { Random } from '../../../src/logic/core/Random';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { Timeline } from '../../../src/logic/replay/Timeline';
import { foresee, HINT_DEPTH } from '../../../src/logic/trigame/gems/foresee';
import { hint } from '../../../src/logic/trigame/hint';
import { Analysis } from '../../../src/logic/trigame/review/Analysis';
import { accuracyOf, grade, isFault } from '../../../src/logic/trigame/review/grade';
import { judge } from '../../../src/logic/trigame/review/judge';
import { slipsOf, standing } from '../../../src/logic/trigame/review/slips';
import { dealt } from '../../kits';
import { anyMove, definition } from './kit';
import { fewestMoves } from './puzzle/puzzles';

const level = (number) => dealt('trigame', { mode: 'journey', seed: '', parameters: { level: `${number}` } });
const timelineOf = ({ content, replay }) => new Timeline(definition, content, replay);
const legal = ({ grid }) => DIRECTIONS.filter((way) => grid.preview(way).length > 0);

function answer(cases, onAnswer) {
  const slices = judge(cases);
  let slice = slices.next();
  while (!slice.done) slice = slices.next();
  onAnswer(slice.value);
}

function stepsOf(session) {
  const analysis = new Analysis(timelineOf(session));
  analysis.run(answer, () => {});
  return analysis.steps;
}

describe('TriGame’s Review of a puzzle', () => {
  it('agrees with a search over the real rules, through undos and hints', () => {
    for (const number of [7, 13, 19, 26, 33]) {
      const [session, random] = [level(number), Random.stream(`${number}`, 'review')];
      const left = [fewestMoves(session.rules, 99)];
      while (left.length < 30 && !session.rules.outcome) {
        if (random.below(8) === 0) session.takeHint();
        else if (random.below(3) > 0 || !session.undo()) session.play(random.pick(legal(session.rules)));
        left.push(session.rules.outcome ? 0 : fewestMoves(session.rules, 99));
      }
      expect(stepsOf(session).map(({ way }) => way?.length ?? Infinity)).to.eql(left);
    }
  });

  it('tells a slip that lost the game from one that lost par, and knows which were taken back', () => {
    const trap = { rows: ['*Y . Y', '. . .', '*Y . Y'], par: 1 };
    const steps = (...log) => {
      const deal = { mode: 'journey', seed: '', parameters: {}, atOnce: true };
      const replay = { deal, log: log.map((move) => [0, move]), elapsed: 0 };
      return stepsOf({ content: { level: trap }, replay });
    };
    expect(slipsOf(steps('up', 'undo', 'left'), 1)).to.eql([
      { index: 0, cost: Infinity, lostPar: true, stands: false },
    ]);
    expect(standing(steps('up', 'undo', 'hint', 'left'))).to.eql([3]);
    expect(slipsOf(steps('up', 'down'), 1)).to.have.length(1);
  });

  it('accounts for every move over par, and blames one move for losing it', () => {
    const random = Random.stream('slips', 'review');
    for (let game = 0; game < 10; game++) {
      const session = level(9);
      while (!session.rules.outcome) session.play(random.pick(DIRECTIONS));
      const { score, par } = session.rules;
      const slips = slipsOf(stepsOf(session), par);
      expect(slips.reduce((sum, { cost }) => sum + cost, 0)).to.equal(score - par);
      expect(slips.filter(({ lostPar }) => lostPar)).to.eql(slips.slice(0, 1));
    }
  });
});

describe('TriGame’s coach', function () {
  this.timeout(30_000);
  const PLAYERS = {
    coach: (rules) => ('bag' in rules.state ? foresee(rules, HINT_DEPTH).direction : hint(rules)),
    random: (rules, random) => random.pick(legal(rules)),
  };

  function graded(mode, player, count) {
    const random = Random.stream(mode, 'coach');
    const grades = [];
    for (let seed = 0; grades.length < count; seed++) {
      const { rules } = dealt('trigame', { mode, seed: `${seed}` });
      while (grades.length < count && !rules.outcome && rules.grid.canMove) {
        const move = PLAYERS[player](rules, random);
        grades.push(grade(rules, move));
        rules.play(move);
      }
    }
    return accuracyOf(grades);
  }

  for (const mode of ['hard', 'gems'])
    it(`never faults a hint, and faults random play often, in ${mode}`, () => {
      const [coach, random] = [graded(mode, 'coach', 45), graded(mode, 'random', 120)];
      expect(coach.good).to.equal(coach.mattered).and.to.be.above(5);
      expect(random.good / random.mattered).to.be.below(0.65);
    });

  it('knows nothing of where triangles will land, or of those after the next', () => {
    for (const mode of ['endless', 'gems']) {
      const { rules } = dealt('trigame', { mode, seed: 'blind' });
      const random = Random.stream(mode, 'blind');
      // Only a fault has had the long search too.
      while (!legal(rules).some((way) => isFault(grade(rules, way)))) rules.play(random.pick(legal(rules)));
      const seen = legal(rules).map((way) => grade(rules, way));
      // Any look at the generator would throw.
      Object.defineProperty(rules.state, 'random', { get: () => expect.fail('It peeked') });
      expect(legal(rules).map((way) => grade(rules, way))).to.eql(seen);
    }
  });

  it('faults nothing where the moves are much alike, and faults a move that blocks the board', () => {
    const open = (board) => dealt('trigame', { mode: 'endless', seed: 'a', parameters: { board } }).rules;
    const lone = open('.,.,.,.,TL,.,.,.,.');
    expect(DIRECTIONS.map((way) => grade(lone, way).kind)).to.eql(['even', 'even', 'even', 'even']);
    const tight = open('TL,.,TL,BR,Y,TR,BL,BR,TR');
    tight.state.next = 'BL';
    expect(grade(tight, 'right')).to.include({ kind: 'mistake', better: 'up' });
  });

  it('reports a long game batch by batch, and grades only its slides', () => {
    const [session, random] = [dealt('trigame', { mode: 'gems', seed: 'long' }), Random.stream('', 'long')];
    for (let move = 0; move < 25; move++) session.play(PLAYERS.random(session.rules, random));
    session.undo();
    session.takeHint();
    while (!session.rules.outcome) session.play(anyMove(session.rules, random));
    const [analysis, asked] = [new Analysis(timelineOf(session)), []];
    analysis.run(
      (...question) => asked.push(question),
      () => {},
    );
    answer(...asked.shift());
    expect(analysis.progress).to.be.within(0.01, 0.9);
    while (asked.length > 0) answer(...asked.shift());
    expect(analysis.progress).to.equal(undefined);
    expect(analysis.steps.map(({ grade }) => Boolean(grade))).to.eql([
      ...session.replay.log.map(([, move]) => DIRECTIONS.includes(move)),
      false,
    ]);
  });
});
