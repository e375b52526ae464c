import type { VNode } from 'preact';
import { PHOTO, USUAL_PICTURE } from '../../logic/taquin/pictureChoice';
import { PICTURE_SIZES } from '../../logic/taquin/Taquin';
import type { PhotoFile } from '../../platform/storage/PhotoFile';
import type { TaquinWords } from '../../text/taquin/en';
import { Choices } from '../controls/fields';
import { FileButton } from '../controls/FileButton';
import { Icon } from '../controls/Icon';
import { useUi } from '../core/mount';
import { SetUpActions, type SetUpProps } from '../screens/SetUpScreen';
import { useChoice, useNumberChoice } from '../screens/useChoice';
import { Tabletop } from './Tabletop';
import { usePhoto } from './usePhoto';
import './pickPicture.css';

interface Sources {
  /** The addresses of our pictures, by id. */
  squares: ReadonlyMap<string, string>;
  thumbnails: ReadonlyMap<string, string>;
  photos: PhotoFile;
}

const { least, most } = PICTURE_SIZES;
const SIZES = Array.from({ length: most - least + 1 }, (_, index) => String(least + index));

/** The set-up of the `picture` mode. */
export function PickPicture(props: SetUpProps<TaquinWords> & Sources): VNode {
  const { words, squares, thumbnails, photos, start, quit } = props;
  const { notices } = useUi();
  const [size, setSize] = useNumberChoice(props, 'size', PICTURE_SIZES);
  const [wanted, choose] = useChoice(props, 'picture', USUAL_PICTURE);
  const photo = usePhoto(props, photos);
  const offered = new Map([...(photo.address ? [[PHOTO, photo.address] as const] : []), ...thumbnails]);
  // A choice can come from a backup, without its photo.
  const picture = offered.has(wanted) || (wanted === PHOTO && !photo.isKnown) ? wanted : USUAL_PICTURE;
  const nameOf = (id: string): string => words.pictures[id] ?? id;
  // The thumbnail is there at once, under the square that is still to arrive.
  const layers = [squares, offered]
    .flatMap((addresses) => addresses.get(picture) ?? [])
    .map(cssUrl)
    .join();

  const takePhoto = async (file: File): Promise<void> => {
    if (!(await photo.take(file))) return;
    choose(PHOTO);
    notices.announce(`${nameOf(PHOTO)}. ${words.photoStays}`);
  };
  return (
    <Tabletop
      rows={size}
      columns={size}
      picture={{ layers, name: nameOf(picture), note: picture === PHOTO ? words.photoStays : undefined }}
    >
      <h2>{words.pickPicture}</h2>
      <div class="snapshots" role="group" aria-label={words.pickPicture}>
        {[...offered].map(([id, address]) => (
          <button key={id} aria-pressed={id === picture} title={nameOf(id)} onClick={() => choose(id)}>
            <img
              src={address}
              alt={nameOf(id)}
              draggable={false}
              onError={id === PHOTO ? photo.forget : undefined}
            />
            {id === picture && <Icon name="check" />}
          </button>
        ))}
      </div>
      <Choices
        label={words.size}
        options={SIZES.map((id) => ({ id, name: `${id} × ${id}` }))}
        chosen={String(size)}
        choose={(id) => setSize(Number(id))}
      />
      <SetUpActions
        quit={quit}
        play={photo.isBusy ? undefined : () => start({ size: String(size), picture })}
      >
        <FileButton
          knob="camera"
          label={words.choosePhoto}
          accept="image/*"
          take={(file) => void takePhoto(file)}
        />
      </SetUpActions>
    </Tabletop>
  );
}

/** In full, because a style sheet would otherwise resolve it against its own address. */
const cssUrl = (address: string): string => `url("${new URL(address, document.baseURI).href}")`;
