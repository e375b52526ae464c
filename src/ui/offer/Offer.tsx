import download from 'lucide-static/icons/download.svg?source';
import shield from 'lucide-static/icons/shield-check.svg?source';
import type { VNode } from 'preact';
import { Listeners } from '../../logic/helpers/Listeners';
import { install } from '../../platform/page/install';
import { noteOfferSeen, persistQuietly, wasOfferSeen, wayToKeep } from '../../platform/page/keeping';
import { offerWords } from '../../text/offer';
import { Knob } from '../controls/Button';
import { useUi } from '../core/mount';
import { useChanges } from '../core/useChanges';
import type { OfferProps } from '../menu/OfferSlot';
import { OfferDialog } from './OfferDialog';
import './offer.css';

const onAnswer = new Listeners();
// Once a visit. A refusal changes nothing.
void persistQuietly()
  .catch(() => undefined)
  .then(() => onAnswer.tell());

/** A quiet button in the menu's header until it has been opened once, and one in Settings for as long as it applies. */
export function Offer({ place }: OfferProps): VNode | null {
  const { locale, dialogs } = useUi();
  useChanges(install.onChange, dialogs.onChange, onAnswer);
  const way = wayToKeep();
  if (!way) return null;
  const { label } = offerWords[locale.language][way];
  const open = (): void => {
    noteOfferSeen();
    void dialogs.open('offer', <OfferDialog way={way} />);
  };
  if (place === 'settings')
    return <Knob label={label} icon={way === 'persist' ? 'lock' : 'plus'} run={open} />;
  if (wasOfferSeen()) return null;
  const icon = way === 'persist' ? shield : download;
  return (
    <div class="offer-room">
      <button aria-label={label} title={label} onClick={open}>
        <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: icon }} />
        <span class="label">{label}</span>
      </button>
    </div>
  );
}
