// Runs inline in every page, before the game, which it starts only in a browser that is new enough. It must work where
// the bundle cannot even be parsed, so it keeps to ES5 and the DOM of that time. See tools/build/browserCheck.js.
/* eslint-disable no-var -- esbuild cannot rewrite `const` or `let` inside a function as ES5. */
import { tooOld } from './text/tooOld';

/** Eight black pixels square. */
const AVIF =
  'data:image/avif;base64,AAAAHGZ0eXBhdmlmAAAAAG1pZjFhdmlmbWlhZgAAANZtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAACJpbG9jAAAAAERAAAEAAQAAAAAA+gABAAAAAAAAAB4AAAAjaWluZgAAAAAAAQAAABVpbmZlAgAAAAABAABhdjAxAAAAAA5waXRtAAAAAAABAAAAVmlwcnAAAAA4aXBjbwAAAAxhdjFDgQAMAAAAABRpc3BlAAAAAAAAAAgAAAAIAAAAEHBpeGkAAAAAAwgICAAAABZpcG1hAAAAAAAAAAEAAQOBAgMAAAAmbWRhdBIACggYCL9ogIaDQjIQH/eHhRXAACwAAJA1jjx+3A==';

/** Of all that the game needs, what came last to Firefox, to Safari and to Chrome. For Edge, that was AVIF. */
function hasFeatures(): boolean {
  return (
    'Intl' in self &&
    'Segmenter' in Intl &&
    'DecompressionStream' in self &&
    CSS.supports('color', 'color-mix(in srgb,red,red)')
  );
}

function languageToSpeak(): keyof typeof tooOld {
  var tags = (navigator.languages as string[] | undefined) ?? [navigator.language];
  var known = tags.map((tag) => tag.split('-')[0] ?? '').filter((code) => code in tooOld);
  return (known[0] ?? 'en') as keyof typeof tooOld;
}

function explain(): void {
  if (document.readyState === 'loading') {
    document.addEventListener('readystatechange', explain);
    return;
  }
  document.removeEventListener('readystatechange', explain);
  var language = languageToSpeak();
  document.documentElement.lang = language;
  document.body.innerHTML = `<p id=too-old role=alert>${tooOld[language]}</p>`;
}

/** The first use of `Intl` loads its data, which takes a slow phone 80 ms. This spends them while the game downloads. */
function loadFormats(): void {
  new Intl.NumberFormat('en').format(1);
  new Intl.PluralRules('en').select(1);
}

const picture = new Image();
let isSupported = false;
let waitingGame: (() => void) | undefined;

/** The build wraps the main script in a call to this. */
(self as { ifSupported?: unknown }).ifSupported = (game: () => void): void => {
  if (isSupported) game();
  else waitingGame = game;
};

picture.onerror = explain;
picture.onload = () => {
  isSupported = true;
  if (waitingGame) waitingGame();
  else setTimeout(loadFormats);
};
if (hasFeatures()) picture.src = AVIF;
else explain();
