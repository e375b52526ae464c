import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Album as Pages } from '../../logic/records/album';
import type { Gallery } from '../../logic/spot/gallery';
import { CATEGORIES, type PictureChanges } from '../../logic/spot/picture';
import { tones } from '../../palette';
import type { SpotWords } from '../../text/spot/en';
import { Button } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import type { Ui } from '../core/Ui';
import { Dialog, useClose } from '../dialogs/Dialog';
import type { MapKnob } from '../journey/MapModel';
import './album.css';

export interface AlbumSource {
  gallery: Gallery;
  thumbnailOf: (picture: string) => string;
  /** Throws if a picture's changes cannot be fetched. */
  read: () => Promise<[Pages, PictureChanges[]]>;
}

type Play = (choice: { category: string; picture: string }) => void;
type Tallies = Map<string, { found: number; all: number }>;

/** Only what is still in a picture counts, whatever a backup has brought. */
const talliesOf = ([pages, pictures]: [Pages, PictureChanges[]]): Tallies =>
  new Map(
    pictures.map(({ id, changes }) => [
      id,
      { found: changes.filter((change) => pages[id]?.found.includes(change.id)).length, all: changes.length },
    ]),
  );

/** Every picture, with how many of its changes the player has found. A press on one plays it. */
function Album({ source, play }: { source: AlbumSource; play: Play }): VNode {
  const { text, locale } = useUi();
  const words = locale.words as SpotWords;
  const close = useClose();
  const [tallies, setTallies] = useState<Tallies | 'failed' | undefined>(undefined);
  const read = (): void => {
    setTallies(undefined);
    source
      .read()
      .then(talliesOf)
      .then(setTallies, () => setTallies('failed'));
  };
  useLayoutEffect(read, []);

  const known = typeof tallies === 'object' ? tallies : undefined;
  const sum = (part: 'found' | 'all'): number =>
    [...(known?.values() ?? [])].reduce((total, each) => total + each[part], 0);
  const plate = (category: string, id: string): VNode => {
    const tally = known?.get(id);
    const isWhole = tally && tally.found === tally.all;
    const choose = (): void => {
      close();
      play({ category, picture: id });
    };
    return (
      <button class={classes('plate', tally?.found === 0 && 'blank')} onClick={choose}>
        <img src={source.thumbnailOf(id)} alt="" width={144} height={144} draggable={false} />
        {isWhole && <Icon name="trophy" />}
        <b>{words.pictures[id]}</b>
        <i style={{ '--found': tally ? tally.found / tally.all : 0 }} />
        <small>{tally && ` ${words.album.found(tally.found, tally.all)}`}</small>
      </button>
    );
  };
  return (
    <Dialog title={words.album.title} tone={tones.pink}>
      <p role="status">
        {tallies === 'failed' && words.album.failed}
        {known && <b>{`${words.album.found(sum('found'), sum('all'))}. `}</b>}
        {tallies !== 'failed' && words.album.about}
      </p>
      {tallies === 'failed' && <Button label={text.tryAgain} icon="restart" main run={read} />}
      {CATEGORIES.map((category) => (
        <section>
          <h3>{words.categories[category]}</h3>
          <div class="plates">{source.gallery[category]?.map((id) => plate(category, id))}</div>
        </section>
      ))}
    </Dialog>
  );
}

export function albumKnob(ui: Ui, source: AlbumSource, play: Play): ReturnType<MapKnob> {
  return {
    label: (ui.locale.words as SpotWords).album.title,
    icon: 'grid',
    run: () => void ui.dialogs.open('album', <Album source={source} play={play} />),
  };
}
