import type { Point } from '../../logic/direction';
import { RANKINGS_KEPT, type Rankings, type Result } from '../../logic/Rankings';
import { button, nameField, type ButtonModel } from '../controls';
import { el, fill } from '../dom';
import { wordsOf, type GameInfo } from '../GameInfo';
import { icon } from '../icons';
import { headline } from '../resultText';
import type { Ui } from '../Ui';
import { rankingsTable, showRankings } from './rankings';
import { share } from './share';

export type Unranked = 'helped' | 'given' | 'mode' | 'daily';

export interface ResultsModel {
  game: GameInfo;
  mode: string;
  readonly result: Result;
  /** The rankings with this result in them, or why it has no place there. */
  readonly standing: Rankings | Unranked;
  readonly isRecord: boolean;
  /** The route that deals this game again. */
  challenge: string;
  /** The game's own words on how it went. */
  summary: () => { title: string; line: string };
  /** The ways on. The first is the main one. */
  next: () => ButtonModel[];
  rename: (typed: string) => void;
  onTapOutside: (point: Point) => void;
}

export function showResults(ui: Ui, model: ResultsModel): void {
  const { game, mode } = model;
  ui.dialogs.open({
    kind: 'results',
    tone: game.tone,
    onTapOutside: model.onTapOutside,
    render: ({ close }) => {
      const { text } = ui.locale;
      const words = wordsOf(game, text, ui.preferences.now);
      const { title, line } = model.summary();
      const standing = el('div.standing');
      const drawStanding = (): void => {
        const { standing: rankings, result } = model;
        if (typeof rankings === 'string') fill(standing, el('p.quiet', {}, text.results.unranked[rankings]));
        else {
          const table = rankingsTable(ui, words, rankings.results, { marked: result.id });
          fill(
            standing,
            table,
            !rankings.placeOf(result.id) && el('p.quiet', {}, text.results.notKept(RANKINGS_KEPT)),
          );
          requestAnimationFrame(() => {
            table.scrollTop =
              (table.querySelector<HTMLElement>('[aria-current]')?.offsetTop ?? 0) - table.clientHeight / 2;
          });
        }
      };
      drawStanding();

      const [first, ...others] = model.next();
      const main = first && button({ ...first, main: true });
      const name = nameField(text, {
        name: model.result.name,
        onEnter: () => main?.focus(),
        rename: (typed) => {
          model.rename(typed);
          drawStanding();
        },
      });
      const { address } = ui;
      const rankings = (): void => void showRankings(ui, { game, mode, marked: model.result.id });
      const extras = [
        button({ label: words.rankings ?? text.rankings.title, icon: 'trophy', run: rankings }),
        button({ label: text.results.seeBoard, icon: 'eye', run: close }),
        address !== undefined &&
          button({
            label: text.results.copyLink,
            icon: 'link',
            run: () => void share(ui, address + model.challenge),
          }),
      ];
      const score = el(
        'div.score',
        {},
        model.isRecord && el('p.record', {}, icon('trophy'), text.results.record),
        el('p.figure', {}, headline(text, game, mode, model.result)),
        el('p.quiet', {}, line),
      );
      const actions = el('div.actions', {}, main, ...others.map(button));
      return { title, body: [score, name, standing, actions, el('div.extras', {}, ...extras)] };
    },
  });
}
