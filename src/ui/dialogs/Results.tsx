import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../logic/geometry/direction';
import { RANKINGS_KEPT, type Rankings, type Result } from '../../logic/records/Rankings';
import type { Strings } from '../../text/en';
import { Button, type ButtonModel } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { NameField } from '../controls/NameField';
import type { GameInfo } from '../core/GameInfo';
import { headline } from '../core/headline';
import { useUi } from '../core/mount';
import { Dialog, useClose } from './Dialog';
import { RankingsButton } from './Rankings';
import { RankingsTable } from './RankingsTable';
import { share } from './Share';

export type Unranked = keyof Strings['results']['unranked'];

export interface ResultsModel {
  game: GameInfo;
  mode: string;
  result: Result;
  /** The rankings with this result in them, or why it has no place there. */
  standing: Rankings | Unranked;
  isRecord: boolean;
  /** The route that deals this game again. */
  challenge: string;
  /** The game's own words on how it went. */
  summary: () => { title: string; line: string };
  /** The first is the main one. */
  nextSteps: (text: Strings) => ButtonModel[];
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
  const { game, mode, result } = model;
  const ui = useUi();
  const { text, address } = ui;
  const close = useClose();
  const [name, setName] = useState(result.name);
  const actions = useRef<HTMLDivElement>(null);
  const { title, line } = model.summary();
  return (
    <Dialog title={title} tone={game.tone} onTapOutside={model.onTapOutside}>
      <div class="score">
        {model.isRecord && (
          <p class="record">
            <Icon name="trophy" />
            {text.results.record}
          </p>
        )}
        <p class="figure">{headline(text, game, mode, result)}</p>
        <p class="quiet">{line}</p>
      </div>
      <NameField
        name={name}
        rename={(typed) => setName(model.rename(typed))}
        onEnter={() => actions.current?.querySelector('button')?.focus()}
      />
      <Standing {...model} result={{ ...result, name }} />
      <div ref={actions} class="actions">
        {model.nextSteps(text).map((button, index) => (
          <Button {...button} main={index === 0} />
        ))}
      </div>
      <div class="extras">
        <RankingsButton game={game} mode={mode} marked={result.id} />
        <Button label={text.results.seeBoard} icon="eye" run={close} />
        {address !== undefined && (
          <Button
            label={text.results.copyLink}
            icon="link"
            run={() => void share(ui, address + model.challenge)}
          />
        )}
      </div>
    </Dialog>
  );
}
