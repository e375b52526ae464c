import { PRACTICE_SPEED } from '../../logic/maze/state';
import { el } from '../dom';
import { lookOf } from '../GameInfo';
import { numberField } from '../numberField';
import { setUpActions } from '../setUpActions';
import type { SetUp } from '../SetUpScreen';
import { editMaze } from './editMaze';

const pickSpeed: SetUp = (context) => {
  let speed = PRACTICE_SPEED.usual;
  return () => {
    const { games, format } = context.ui.locale.text;
    const range = { ...PRACTICE_SPEED, value: speed, step: 5 };
    return [
      el(
        'div.form',
        {},
        el('img.preview', { src: lookOf(context.game, context.ui.preferences.now).help, alt: '' }),
        el('p.quiet', {}, games.maze.modes.practice.about),
        numberField(games.maze.speed, range, format.percent, (value) => (speed = value)),
        setUpActions(context, () => context.start({ speed: String(speed) })),
      ),
    ];
  };
};

export function mazeSetUp(mode: string, classicBoard: string): SetUp | undefined {
  if (mode === 'custom') return editMaze(classicBoard);
  return mode === 'practice' ? pickSpeed : undefined;
}
