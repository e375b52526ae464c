import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../logic/geometry/direction';
import type { Average } from '../../logic/records/averages';
import type { DailyStatus } from '../../logic/records/dailyLog';
import { RANKINGS_KEPT, type Rankings, type Result } from '../../logic/records/Rankings';
import type { Strings } from '../../text/en';
import { Button, Knob, type ButtonModel } from '../controls/Button';
import { Icon, type IconName } from '../controls/Icon';
import { NameField } from '../controls/NameField';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { headline } from '../core/headline';
import { useUi } from '../core/mount';
import { LevelScore, levelTitle, StarScore, type LevelResult, type StarResult } from '../journey/LevelScore';
import { DayDots, DayTotal } from '../menu/DayDots';
import { Dialog } from './Dialog';
import { showRankings } from './Rankings';
import { RankingsTable } from './RankingsTable';
import { share } from './Share';
import { useDock } from './useDock';

export type Unranked = keyof Strings['results']['unranked'] | 'daily';

export type NextStep = ButtonModel & { icon: IconName };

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
  /** The route that deals this game again. */
  challenge: string;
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

function RankedExtras({ game, mode, result, challenge, daily }: ResultsModel): VNode {
  const ui = useUi();
  const { text, address } = ui;
  return (
    <>
      {!daily && (
        <Knob
          label={aboutOf(game, ui).rankings ?? text.rankings.title}
          icon="trophy"
          run={() => void showRankings(ui, { game, mode, marked: result.id })}
        />
      )}
      {address !== undefined && (
        <Knob label={text.results.copyLink} icon="link" run={() => void share(ui, address + challenge)} />
      )}
    </>
  );
}

export function Results(model: ResultsModel): VNode {
  const { game, level, daily, day } = model;
  const { text } = useUi();
  const next = useRef<HTMLDivElement>(null);
  useDock(next);
  const summary = model.summary();
  const [main, ...others] = model.nextSteps(text);
  const title = level?.stars ? levelTitle(text, level.number) : summary.title;
  return (
    <Dialog title={title} tone={game.tone} onTapOutside={model.onTapOutside}>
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
      {!level && <Standing {...model} onEnter={() => next.current?.querySelector('button')?.focus()} />}
      <div ref={next} class="next">
        {model.invitesRetry && <p>{text.results.oneMore}</p>}
        {main && <Button {...main} main />}
      </div>
      <div class="extras">
        {others.map((step) => (
          <Knob {...step} />
        ))}
        {!level && <RankedExtras {...model} />}
      </div>
    </Dialog>
  );
}
