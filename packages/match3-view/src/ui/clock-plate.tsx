import { t } from '@lingui/core/macro';
import { i18n } from '@puzzle/three-kit';
import type { VNode } from 'preact';
import type { Clock } from '../play/clock';
import { LAST_SECONDS } from '../play/run-clock';

function minutesAndSeconds(seconds: number): string {
  const parts = new Intl.DateTimeFormat(i18n.locale, { minute: 'numeric', second: '2-digit', timeZone: 'UTC' });
  // Intl pads the minutes too, and the plate has no room for that.
  return parts.format(seconds * 1000).slice(1);
}

export const ClockPlate = ({ clock }: { clock: Clock }): VNode => (
  <p class={`plate moves clock ${clock.seconds.value <= LAST_SECONDS ? 'few' : ''}`}>
    <small>{t`Time`}</small>
    <b class="counter" role="timer" data-hud="time">
      {minutesAndSeconds(clock.seconds.value)}
    </b>
  </p>
);
