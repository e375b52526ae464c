import { layOut } from '../../../src/objects/anagram/layout';

export const SIZES = '320x568 360x640 390x844 844x390 640x360 800x450 768x1024 1280x720 1920x1080'.split(' ');

/** A board of each shape. */
export const BOARDS = [
  'anagram?mode=classic&seed=picture',
  'spot?category=skopje&seed=picture',
  'trigame?mode=easy&seed=picture',
  'trigame?mode=endless&seed=picture',
  'maze?mode=classic&seed=picture',
  'maze?mode=arcade&seed=picture',
  'taquin?mode=4x4&seed=picture',
];

export function viewportOf(size) {
  const [width, height] = size.split('x').map(Number);
  return { width, height };
}

/** The board follows a change of layout in the next frame, and the results' new height at most one frame later. */
export const settle = ({ page }) =>
  page.evaluate(
    'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))',
  );

export async function resize(player, size) {
  await player.page.setViewportSize(viewportOf(size));
  await settle(player);
}

export const spyOnCanvasText = (context) =>
  context.addInitScript({ path: 'test/browser/support/canvasText.js' });

/** The width of what is played on: the board, one of Spot's pictures, or a tile of Anagram's rack. */
export const boardWidth = ({ game, areas: [area] }) =>
  Math.round(game === 'anagram' ? layOut(area).sockets[0].width : area.width);
