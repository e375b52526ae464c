import { download, type Watch } from './download';

/** A bitmap is decoded in the background, whereas an image would be decoded in mid-frame. */
export const downloadBitmap = (address: string, watch?: Watch): Promise<ImageBitmap> =>
  download(address, async (file) => createImageBitmap(await file.blob()), watch);
