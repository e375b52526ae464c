import type { VNode } from 'preact';
import type { Deal } from '../../logic/core/Deal';
import { DAILY } from '../../logic/daily/day';
import { chapterOf, levelOf } from '../../logic/journey/levels';
import { forbidsHints } from '../../logic/race/verdict';
import type { About, GameWords } from '../../text/GameText';
import { Button } from '../controls/Button';
import { Window } from '../controls/Window';
import { aboutOf, lookOf, modeRows, type GameInfo } from '../core/GameInfo';
import { useUi } from '../core/mount';
import type { SetUpProps } from '../screens/SetUpScreen';
import { Figures } from './Figures';
import type { CardModel } from './models';
import { Runners } from './Runners';
import { isolated, nameOf, titleOf, wordsOf } from './wording';

/** What this deal asks for. A game's tagline is true only of its first modes. */
function goalOf(game: GameInfo, about: About, words: GameWords, deal: Deal): string | undefined {
  // A daily is played as a level is, unless the Journey says otherwise.
  if (levelOf(deal)) return words.journey?.goal ?? words.daily;
  if (deal.mode === DAILY) return words.daily ?? about.tagline;
  const isUsual = modeRows(game).leading[0]?.includes(deal.mode);
  return isUsual
    ? about.tagline
    : `${words.modeGoals?.[deal.mode] ?? about.help[0]} ${about.modes[deal.mode]?.about}`;
}

/** The first thing that a friend sees, who may never have seen the game. */
export function RaceCard({
  game,
  deal,
  opponent,
  lastRace,
  isDailyAttempt,
  start,
}: CardModel & SetUpProps): VNode {
  const ui = useUi();
  const { locale, settings } = ui;
  const { card } = wordsOf(locale);
  const level = levelOf(deal);
  const twist = level && chapterOf(level) > 0 && locale.words.journey?.chapters[chapterOf(level)]?.idea;
  const terms = opponent.isSelf ? card.ownDeal : opponent.replay ? card.sameDeal : card.unchecked;
  const hintsLose = forbidsHints(opponent, opponent.measures) && !opponent.helped;
  const smallPrint = [isDailyAttempt && card.daily, hintsLose && card.hints];
  // Whoever gets a link back has played its game, and wants to know who won.
  if (lastRace)
    return (
      <div class="form race-card sent-back">
        <h2>{titleOf(locale, opponent, lastRace.verdict)}</h2>
        <Runners {...lastRace} opponent={opponent} />
        <p class="quiet">
          {[card.sentBack(isolated(nameOf(locale, opponent))), ...smallPrint].filter(Boolean).join(' ')}
        </p>
        <Button label={card.rematch} icon="swords" main run={() => start({})} />
      </div>
    );
  return (
    <div class="form race-card">
      <h2>{opponent.isSelf ? card.ownTitle : card.title(isolated(nameOf(locale, opponent)))}</h2>
      <div class="ticket">
        <Window game={game} mode={deal.mode} />
        <h3>{level ? `${ui.text.journey.level(level)} · ${card.toBeat}` : card.toBeat}</h3>
        <Figures runner={opponent} unchecked={!opponent.replay} />
      </div>
      <div class="lesson">
        <img src={lookOf(game, settings, deal.mode).help} alt="" width={480} height={150} />
        <p>{goalOf(game, aboutOf(game, ui, deal.mode), locale.words, deal)}</p>
        <p class="how">{[twist, locale.words.steering ?? locale.words.prompt].filter(Boolean).join(' · ')}</p>
        <p class="quiet">{[terms, ...smallPrint].filter(Boolean).join(' ')}</p>
      </div>
      <Button label={card.start} icon="play" main run={() => start({})} />
    </div>
  );
}
