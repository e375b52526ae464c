import { at } from '../../logic/at';
import type { Result } from '../../logic/Rankings';
import type { GameStrings } from '../../text/GameStrings';
import { accented, button, choices } from '../controls';
import { el } from '../dom';
import { modeName, modeOf, wordsOf, type GameInfo } from '../GameInfo';
import { icon } from '../icons';
import type { Ui } from '../Ui';
import { gameTabs } from './gameTabs';

const BEST_SHOWN = 10;

interface View {
  game: GameInfo;
  mode: string;
  all: boolean;
  results: readonly Result[];
}

/** The best ten, and the marked result wherever it stands. */
export function rankingsTable(
  { locale: { text } }: Ui,
  words: GameStrings,
  results: readonly Result[],
  { marked, limit = BEST_SHOWN }: { marked?: string | undefined; limit?: number | undefined },
): HTMLElement {
  const headings = [text.rankings.place, text.name, words.score, words.detail ?? text.time];
  const row = (result: Result, index: number): HTMLElement | false => {
    const isNew = result.id === marked;
    const name = el('bdi', {}, result.name || text.player);
    const cells = [
      el('td', {}, text.format.number(index + 1)),
      el('td', {}, name, isNew && el('mark', {}, text.rankings.new)),
      el('td', {}, text.format.number(result.score)),
      el(
        'td',
        {},
        words.detail ? (result.detail ?? '') : result.ticks > 0 ? text.format.duration(result.ticks) : '–',
      ),
    ];
    return (index < limit || isNew) && el('tr', { 'aria-current': isNew && 'true' }, ...cells);
  };
  const head = el('tr', {}, ...headings.map((heading) => el('th', { scope: 'col' }, heading)));
  const table = el('table', {}, el('thead', {}, head), el('tbody', {}, ...results.map(row)));
  return el(
    'div.table',
    { tabindex: 0, role: 'group', 'aria-label': words.rankings ?? text.rankings.title },
    table,
  );
}

/** The rankings of one game or, from the menu, of any. */
export async function showRankings(
  ui: Ui,
  only?: { game: GameInfo; mode?: string; marked?: string },
): Promise<void> {
  const read = async (game: GameInfo, wanted = modeOf(game, ui.preferences.now)): Promise<View> => {
    const { id: mode, order = 'score' } =
      game.modes.find(({ id, order }) => order && id === wanted) ?? game.modes[0];
    return { game, mode, all: false, results: (await ui.records.rankings(game.id, mode, order)).results };
  };
  let view = await read(only?.game ?? at(ui.games, 0), only?.mode);
  if (ui.dialogs.isOpen('rankings')) return;
  ui.dialogs.open({
    kind: 'rankings',
    render: ({ refresh }) => {
      const { text } = ui.locale;
      const { game, mode, results, all } = view;
      const words = wordsOf(game, text, ui.preferences.now);
      const show = (next: View): void => {
        view = next;
        refresh();
      };
      const modes = game.modes
        .filter(({ order }) => order)
        .map(({ id }) => ({ id, name: modeName(words, id) }));
      const page = el(
        'div.page',
        {},
        choices(text.mode, modes, mode, (id) => void read(game, id).then(show)),
        results.length > 0
          ? rankingsTable(ui, words, results, { marked: only?.marked, limit: all ? Infinity : undefined })
          : el('p.empty', {}, icon('trophy'), text.rankings.empty),
        results.length > BEST_SHOWN &&
          button({
            label: all ? text.rankings.showBest : text.rankings.showAll(results.length),
            run: () => show({ ...view, all: !all }),
          }),
      );
      return {
        title: (only && words.rankings) ?? text.rankings.title,
        body: [
          !only && gameTabs(ui, game, (chosen) => void read(chosen).then(show)),
          accented(page, game.tone),
        ],
      };
    },
  });
}
