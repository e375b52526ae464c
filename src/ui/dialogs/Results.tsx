import type { FunctionComponent, VNode } from 'preact';
import { orderOf } from '../../logic/catalogue/GameSpec';
import type { Point } from '../../logic/geometry/direction';
import type { Average } from '../../logic/records/averages';
import type { DailyStatus } from '../../logic/records/dailyLog';
import { RANKINGS_KEPT, type Rankings, type Result } from '../../logic/records/Rankings';
import type { Strings } from '../../text/en';
import { Icon } from '../controls/Icon';
import { NameField } from '../controls/NameField';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { headline } from '../core/headline';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { LevelScore, levelTitle, StarScore, type LevelResult, type StarResult } from '../journey/LevelScore';
import { DayDots, DayTotal } from '../menu/DayDots';
import { showRankings } from './Rankings';
import { RankingsTable } from './RankingsTable';
import { focusNextStep, ResultsSheet, type NextStep } from './ResultsSheet';

export type Unranked = keyof Strings['results']['unranked'] | 'daily';

export type { NextStep };

export interface ResultsModel {
  game: GameInfo;
  mode: string;
  result: Result;
  /** The rankings with this result in them, or why it has no place there. */
  standing: Rankings | Unranked;
  averages: Average[];
  level: LevelResult | undefined;
  /** For a day's deal, whatever it was played for. */
  daily: StarResult | undefined;
  /** The day so far, after one of its challenges. */
  day: DailyStatus | undefined;
  isRecord: boolean;
  /** For a win of the player's own, or a record. */
  celebrates: boolean;
  /** For any other loss, where there is another go. */
  invitesRetry: boolean;
  /** Undefined where the game has no address for a link. */
  challenge: (() => void) | undefined;
  /** Undefined for a game that has no log. */
  review: (() => void) | undefined;
  /** In place of the usual results, as after a race. */
  View?: FunctionComponent<ResultsModel>;
  /** The game's own words on how it went. */
  summary: () => { title: string; line: string; figure?: string };
  /** The first is the main one. */
  nextSteps: (text: Strings) => NextStep[];
  rename: (typed: string) => void;
  onTapOutside: (point: Point) => void;
}

/** How many places above and below the new one are listed, where there is the height. */
const NEIGHBOURS = 2;

function Standing({
  game,
  mode,
  standing,
  result,
  rename,
  onEnter,
}: ResultsModel & { onEnter: () => void }): VNode | null {
  const { text } = useUi();
  // The day so far says it.
  if (standing === 'daily') return null;
  if (typeof standing === 'string') return <p class="standing quiet">{text.results.unranked[standing]}</p>;
  const place = standing.placeOf(result.id);
  const nameField = (
    <NameField name={result.name} placeholder={text.yourName} rename={rename} onEnter={onEnter} />
  );
  if (!place) return <p class="standing quiet">{text.results.notKept(RANKINGS_KEPT)}</p>;
  return (
    <div class="standing">
      <RankingsTable
        game={game}
        mode={mode}
        results={standing.results}
        shows={(index) => Math.abs(index + 1 - place) <= NEIGHBOURS}
        marked={result.id}
        nameField={nameField}
      />
    </div>
  );
}

function Score({ game, mode, result, celebrates, isRecord, averages, summary }: ResultsModel): VNode {
  const { text } = useUi();
  return (
    <div class={celebrates ? 'score won' : 'score lost'}>
      <p class="figure">{headline(text, game, mode, result)}</p>
      {isRecord && (
        <p class="record">
          <Icon name="trophy" />
          {text.results.record}
        </p>
      )}
      <p class="quiet">{summary().line}</p>
      {averages.map(({ of, ticks }) => (
        <p class="average">
          {`${text.results.average(of)} `}
          <b>{text.format.duration(ticks)}</b>
        </p>
      ))}
    </div>
  );
}

/** Only where the mode has rankings. */
function rankingsStep(ui: Ui, { game, mode, result }: ResultsModel): NextStep | undefined {
  if (!orderOf(game, mode)) return undefined;
  const label = aboutOf(game, ui).rankings ?? ui.locale.text.rankings.title;
  return { label, icon: 'trophy', run: () => void showRankings(ui, { game, mode, marked: result.id }) };
}

export const reviewStep = ({ results }: Strings, { review }: ResultsModel): NextStep | undefined =>
  review && { label: results.review, icon: 'chart', run: review };

export const challengeStep = ({ results }: Strings, { challenge }: ResultsModel): NextStep | undefined =>
  challenge && { label: results.challenge, icon: 'swords', run: challenge };

export function Results(model: ResultsModel): VNode {
  const { level, daily, day } = model;
  const ui = useUi();
  const { text } = ui;
  const summary = model.summary();
  return (
    <ResultsSheet
      {...model}
      title={level?.stars ? levelTitle(text, level.number) : summary.title}
      steps={[
        ...model.nextSteps(text),
        rankingsStep(ui, model),
        reviewStep(text, model),
        challengeStep(text, model),
      ]}
    >
      {level ? (
        <LevelScore {...level} {...summary} />
      ) : daily ? (
        <StarScore {...daily} {...summary} />
      ) : (
        <Score {...model} />
      )}
      {day && (
        <p class="day-so-far">
          <DayDots {...day} />
          <DayTotal {...day} />
        </p>
      )}
      {!level && <Standing {...model} onEnter={focusNextStep} />}
    </ResultsSheet>
  );
}
