import type { FunctionComponent, VNode } from 'preact';
import type { Deal } from '../../logic/core/Deal';
import type { RaceWords } from '../../text/race/en';
import { aboutOf, type GameInfo } from '../core/GameInfo';
import type { Ui } from '../core/Ui';
import type { ResultsModel } from '../dialogs/Results';
import type { SetUp } from '../screens/SetUpScreen';
import { Challenge } from './Challenge';
import { HeadToHead } from './HeadToHead';
import { Marker } from './Marker';
import type { CardModel, ChallengeModel, HeadToHeadModel, MarkerModel, Opponent } from './models';
import { RaceCard } from './RaceCard';
import { dealName, nameOf, wordsOf } from './wording';
import './cards.css';
import './challenge.css';
import './marker.css';
import './headToHead.css';

/** All that the flow shows of a race. It loads when one is first opened or sent. */
export class RaceScreens {
  constructor(private readonly ui: Ui) {}

  get words(): RaceWords {
    return wordsOf(this.ui.locale);
  }

  nameOf(opponent: Opponent): string {
    return nameOf(this.ui.locale, opponent);
  }

  dealName(game: GameInfo, deal: Deal): string {
    return dealName(this.ui.locale, aboutOf(game, this.ui), deal);
  }

  card(model: CardModel): SetUp {
    return (props) => <RaceCard {...props} {...model} />;
  }

  marker(model: MarkerModel): VNode {
    return <Marker {...model} />;
  }

  results(race: HeadToHeadModel): FunctionComponent<ResultsModel> {
    return (model) => <HeadToHead {...model} race={race} />;
  }

  showChallenge(model: ChallengeModel): void {
    void this.ui.dialogs.open('challenge', <Challenge {...model} />);
  }
}
