import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../../logic/core/Problem';
import { slots } from '../../logic/records/slots';
import { idOf } from '../../logic/core/parameters';
import { PHOTO } from '../../logic/taquin/pictureChoice';
import type { PhotoFile } from '../../platform/storage/PhotoFile';
import type { TaquinWords } from '../../text/taquin/en';
import { useUi } from '../core/mount';
import type { SetUpProps } from '../screens/SetUpScreen';
import { readPhoto } from './readPhoto';

interface Photo {
  /** Undefined while there is none to show. */
  address: string | undefined;
  /** False until storage has said whether it has one. */
  isKnown: boolean;
  /** While a new one is being read. */
  isBusy: boolean;
  /** Resolves to whether the file has become the photo. If not, the player has been told why. */
  take: (file: File) => Promise<boolean>;
  /** For a kept photo that turns out to be damaged. */
  forget: () => void;
}

/** The player's photo, for as long as a set-up is open. */
export function usePhoto({ game, words }: SetUpProps<TaquinWords>, photos: PhotoFile): Photo {
  const { records, notices, locale } = useUi();
  const [address, setAddress] = useState<string>();
  const [pending, setPending] = useState(0);
  const [isKnown, setKnown] = useState(false);
  const show = (photo: Blob | undefined): void => setAddress(photo && URL.createObjectURL(photo));
  useEffect(
    () =>
      void photos
        .read()
        .then(show)
        .then(() => setKnown(true)),
    [photos],
  );
  useEffect(() => () => URL.revokeObjectURL(address ?? ''), [address]);

  const take = async (file: File): Promise<boolean> => {
    setPending((count) => count + 1);
    try {
      const photo = await readPhoto(file);
      // Another tab may have begun a game on the last photo since this screen opened.
      const deal = (await records.loadSave(slots.save({ game })))?.deal;
      const savedSeed = idOf(deal?.parameters.picture ?? '') === PHOTO ? deal?.seed : undefined;
      if (!(await photos.keep(photo, savedSeed))) notices.warn(words.photoNotKept);
      show(photo);
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      notices.warn(locale.explain(error));
      return false;
    } finally {
      setPending((count) => count - 1);
    }
  };
  return { address, isKnown, isBusy: pending > 0, take, forget: () => show(undefined) };
}
