import type { VNode } from 'preact';
import type { Action } from '../../platform/input/Action';
import { Button, IconButton, Knob } from '../controls/Button';
import { SoundButton } from '../controls/header';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import { Plot } from './Plot';
import type { Report } from './Report';
import type { ReviewModel } from './ReviewModel';
import { Scrubber } from './Scrubber';
import { Sign } from './Sign';
import { useWords } from './useWords';
import { plainVerdict, VerdictBox } from './VerdictBox';

type Props = ReviewModel & { report: Report };

/** The HUD takes every drag and turn of the wheel for the board, unless it is kept from it. */
const keep = (event: Event): void => event.stopPropagation();

function Header({ reviewState: { playback, review }, name, subtitle, act }: ReviewModel): VNode {
  const { text } = useUi();
  const words = useWords();
  const speed = `${playback.speed < 1 ? '½' : playback.speed}×`;
  return (
    <div class="header">
      <div class="lead">
        <IconButton icon="back" label={text.back} run={() => act({ type: 'pause' })} />
        <h1>
          <bdi>{name ?? (review.report ? text.results.review : words.replay)}</bdi>
          <small>{` ${subtitle}`}</small>
        </h1>
      </div>
      <div class="tools">
        <button
          class="round speed"
          aria-label={words.speed(speed)}
          title={words.speed(speed)}
          onClick={() => playback.changeSpeed(1, { wraps: true })}
        >
          {speed}
        </button>
        <SoundButton />
      </div>
    </div>
  );
}

/** The chart or the game's own content, over the scrubber. */
function Course({ reviewState, report: { chart, content, marks = [] }, act }: Props): VNode {
  const words = useWords();
  const { playback, timeline } = reviewState;
  const label = reviewState.nameOf(playback.moment);
  const isWon = timeline.final.rules.outcome === 'won';
  return (
    <div class={classes('course', chart && 'charted')}>
      {chart && (
        <div class="caption">
          <h3>{chart.title}</h3>
          {chart.ideal && (
            <p aria-hidden="true">
              <small class="own">{words.you}</small>
              <small class="ideal">{chart.ideal.label ?? words.perfect}</small>
            </p>
          )}
        </div>
      )}
      <div class="exhibit">
        {chart ? (
          <Plot chart={chart} marks={marks} playback={playback} label={label} isWon={isWon} />
        ) : (
          content && (
            <div class="scroller" tabIndex={0}>
              {content}
            </div>
          )
        )}
      </div>
      <div class="timeline">
        <b aria-hidden="true">{label}</b>
        <Scrubber playback={playback} marks={marks} label={label} act={act} />
      </div>
      <p class="ends" aria-hidden="true">
        <small>{reviewState.nameOf(timeline.start)}</small>
        <small>{reviewState.nameOf(timeline.end)}</small>
      </p>
    </div>
  );
}

function Controls({ reviewState, report: { marks = [], nextMark }, act }: Props): VNode {
  const { text } = useUi();
  const words = useWords();
  const { playback, timeline, review } = reviewState;
  const { axis, moment, isPlaying } = playback;
  const [isStart, isEnd] = [timeline.start, timeline.end].map((end) => axis.compare(end, moment) === 0);
  const hasFaultAhead = marks.some(({ at, grade }) => grade === 'bad' && axis.compare(at, moment) > 0);
  const does = (action: Action) => (): void => void act(action);
  const step = (direction: 'left' | 'right'): (() => void) =>
    does({ type: 'direction', direction, repeat: false });
  return (
    <div class="transport">
      <Knob class="earlier" icon="chevron" label={words.earlier} disabled={!!isStart} run={step('left')} />
      <Knob
        class={classes(!review.canTry && 'leading')}
        icon={isPlaying ? 'pause' : isEnd ? 'restart' : 'play'}
        label={isPlaying ? text.pause : isEnd ? words.again : words.play}
        run={does({ type: 'confirm' })}
      />
      <Knob class="later" icon="chevron" label={words.later} disabled={!!isEnd} run={step('right')} />
      {review.report !== undefined && (
        <Knob
          class={classes('to-mark', hasFaultAhead && 'beckoning')}
          icon="next"
          label={nextMark ?? words.nextMark}
          disabled={marks.length === 0}
          run={does({ type: 'shortcut', button: 'first' })}
        />
      )}
      {review.canTry && (
        <Button
          main
          icon="undo"
          label={words.tryFromHere}
          disabled={!reviewState.canTry}
          run={does({ type: 'shortcut', button: 'main' })}
        />
      )}
    </div>
  );
}

/** All that stands round the board of a replay, besides the game's own figures. */
export function ReviewScreen(model: ReviewModel): VNode {
  const { text } = useUi();
  const words = useWords();
  const { reviewState } = model;
  const { report, note, review, timeline } = reviewState;
  const verdict = report.verdict ?? plainVerdict(text, model);
  return (
    <>
      <Header {...model} />
      <div
        class={classes('review', !review.report && 'bare')}
        onPointerDown={keep}
        onTouchMove={keep}
        onWheel={keep}
      >
        <VerdictBox {...report} verdict={verdict} stars={timeline.final.stars} />
        <Course {...model} report={report} />
        <div class="note">
          {note && <Sign grade={note.grade} />}
          <p>
            {note && <b>{note.title}</b>} <span class="quiet">{note ? note.line : words.advice}</span>
          </p>
        </div>
        <Controls {...model} report={report} />
      </div>
    </>
  );
}
