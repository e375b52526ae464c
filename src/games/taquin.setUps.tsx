// Taquin's set-up screens, which load only for the modes that have one.
import type { PhotoFile } from '../platform/storage/PhotoFile';
import { SQUARES, THUMBNAILS } from '../scenes/taquin/pictureFiles';
import type { SetUp } from '../ui/screens/SetUpScreen';
import { PickPicture } from '../ui/taquin/PickPicture';

export { PickSize } from '../ui/taquin/PickSize';

export const pickPicture =
  (photos: PhotoFile): SetUp =>
  (props) => <PickPicture {...props} squares={SQUARES} thumbnails={THUMBNAILS} photos={photos} />;
