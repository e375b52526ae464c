import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../logic/geometry/direction';
import { RANKINGS_KEPT, type Rankings, type Result } from '../../logic/records/Rankings';
import type { Strings } from '../../text/en';
import { Button, Knob, type ButtonModel } from '../controls/Button';
import { Icon, type IconName } from '../controls/Icon';
import { NameField } from '../controls/NameField';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import { headline } from '../core/headline';
import { useUi } from '../core/mount';
import { Dialog } from './Dialog';
import { showRankings } from './Rankings';
import { RankingsTable } from './RankingsTable';
import { share } from './Share';

export type Unranked = keyof Strings['results']['unranked'];

export type NextStep = ButtonModel & { icon: IconName };

export interface ResultsModel {
  game: GameInfo;
  mode: string;
  result: Result;
  /** The rankings with this result in them, or why it has no place there. */
  standing: Rankings | Unranked;
  isRecord: boolean;
  /** For a win of the player's own, or a record. */
  celebrates: boolean;
  /** For any other loss, where there is another go. */
  invitesRetry: boolean;
  /** The route that deals this game again. */
  challenge: string;
  /** The game's own words on how it went. */
  summary: () => { title: string; line: string };
  /** The first is the main one. */
  nextSteps: (text: Strings) => NextStep[];
  /** Gives the name as it is stored. */
  rename: (typed: string) => string;
  onTapOutside: (point: Point) => void;
}

function Standing({ game, standing, result: { id, name } }: ResultsModel): VNode {
  const { text } = useUi();
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const table = element.current?.querySelector('.table');
    const row = table?.querySelector<HTMLElement>('[aria-current]');
    if (table && row) table.scrollTop = row.offsetTop - table.clientHeight / 2;
  }, [name]);
  return (
    <div ref={element} class="standing">
      {typeof standing === 'string' ? (
        <p class="quiet">{text.results.unranked[standing]}</p>
      ) : (
        <>
          <RankingsTable game={game} results={standing.renamed(id, name).results} marked={id} />
          {!standing.placeOf(id) && <p class="quiet">{text.results.notKept(RANKINGS_KEPT)}</p>}
        </>
      )}
    </div>
  );
}

export function Results(model: ResultsModel): VNode {
  const { game, mode, result, standing, celebrates } = model;
  const ui = useUi();
  const { text, address } = ui;
  const [name, setName] = useState(result.name);
  const next = useRef<HTMLDivElement>(null);
  const { title, line } = model.summary();
  const [main, ...others] = model.nextSteps(text);
  return (
    <Dialog title={title} tone={game.tone} onTapOutside={model.onTapOutside}>
      <div class={celebrates ? 'score won' : 'score lost'}>
        <p class="figure">{headline(text, game, mode, result)}</p>
        {model.isRecord && (
          <p class="record">
            <Icon name="trophy" />
            {text.results.record}
          </p>
        )}
        <p class="quiet">{line}</p>
      </div>
      {typeof standing !== 'string' && (
        <NameField
          name={name}
          rename={(typed) => setName(model.rename(typed))}
          onEnter={() => next.current?.querySelector('button')?.focus()}
        />
      )}
      <Standing {...model} result={{ ...result, name }} />
      <div ref={next} class="next">
        {model.invitesRetry && <p>{text.results.oneMore}</p>}
        {main && <Button {...main} main />}
      </div>
      <div class="extras">
        {others.map((step) => (
          <Knob {...step} />
        ))}
        <Knob
          label={aboutOf(game, ui).rankings ?? text.rankings.title}
          icon="trophy"
          run={() => void showRankings(ui, { game, mode, marked: result.id })}
        />
        {address !== undefined && (
          <Knob
            label={text.results.copyLink}
            icon="link"
            run={() => void share(ui, address + model.challenge)}
          />
        )}
      </div>
    </Dialog>
  );
}
