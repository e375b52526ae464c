// Whether the coach's grades mean anything, and what they cost. docs/replays.md has the figures.
// Usage: tsx tools/bench/trigameCoach.ts
import { Random } from '../../src/logic/core/Random';
import { DIRECTIONS, type Direction } from '../../src/logic/geometry/direction';
import { foresee, HINT_DEPTH } from '../../src/logic/trigame/gems/foresee';
import { Gems } from '../../src/logic/trigame/gems/Gems';
import { hint } from '../../src/logic/trigame/hint';
import { accuracyOf, grade, isFault, type Grade } from '../../src/logic/trigame/review/grade';
import { TriGame } from '../../src/logic/trigame/TriGame';
import { spread, timed } from './cpuTime';

type Game = TriGame | Gems;
type Player = (game: Game, random: Random) => Direction | undefined;

const MOVES = 400;
/** A fault is put to the test by playing on from it, and from the better move, with fresh triangles. */
const TRIAL = { faults: 40, games: 40, moves: 8 };

const legal = ({ grid }: Game): Direction[] => DIRECTIONS.filter((way) => grid.preview(way).length > 0);
const joins = ({ grid }: Game, way: Direction): number =>
  grid.preview(way).filter(({ type }) => type === 'joined').length;

const greedy: Player = (game, random) =>
  random.shuffled(legal(game)).sort((one, other) => joins(game, other) - joins(game, one))[0];
const PLAYERS: Record<string, Player> = {
  random: (game, random) => random.pick(legal(game)),
  greedy,
  coach: (game) => (game instanceof Gems ? foresee(game, HINT_DEPTH)?.direction : hint(game)),
};

function copyOf(game: Game, { state: random }: Random): Game {
  return game instanceof Gems
    ? new Gems(structuredClone({ ...game.state, random }))
    : new TriGame(structuredClone({ ...game.state, random }));
}

/** The mean of the empty cells that the greedy player has, some moves after this one. */
function roomAfter(game: Game, first: Direction): number {
  let sum = 0;
  for (let trial = 0; trial < TRIAL.games; trial++) {
    const random = Random.stream(String(trial), 'trial');
    const copy = copyOf(game, Random.stream(String(trial), 'triangles'));
    // With the goal out of reach, every trial is as long as the next.
    copy.state.score = 0;
    for (let move = 0; move < TRIAL.moves; move++) copy.play((move ? greedy(copy, random) : first) ?? first);
    sum += copy.grid.emptyCells.length;
  }
  return sum / TRIAL.games;
}

for (const mode of ['hard', 'endless', 'gems'])
  for (const [name, player] of Object.entries(PLAYERS)) {
    const random = Random.stream(mode, name);
    const [grades, times, gains]: [Grade[], number[], number[]] = [[], [], []];
    for (let seed = 0; grades.length < MOVES; seed++) {
      const deal = { mode, seed: String(seed), parameters: {}, atOnce: true };
      const game = mode === 'gems' ? new Gems(Gems.deal(deal)) : new TriGame(TriGame.deal(deal));
      while (!game.outcome && game.grid.canMove && grades.length < MOVES) {
        const move = player(game, random) ?? 'up';
        const { result, ms } = timed(() => grade(game, move));
        grades.push(result);
        times.push(ms);
        if (name === 'random' && isFault(result) && gains.length < TRIAL.faults)
          gains.push(roomAfter(game, result.better) - roomAfter(game, move));
        game.play(move);
      }
    }
    const { good, mattered } = accuracyOf(grades);
    console.log(`${mode}, ${name}: ${Math.floor((100 * good) / mattered)}% of ${mattered}; ${spread(times)}`);
    if (gains.length > 0)
      console.log(
        `  The better move left more room in ${gains.filter((gain) => gain > 0).length} of ${gains.length}`,
      );
  }
