import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Icon } from '../../ui/icon';
import { translate } from '../../words/message';
import type { MapArt } from './map-art';
import { type Restoration, STEP_COUNT } from './restoration';

export interface ChapterSignProps {
  readonly name: string;
  readonly art: MapArt;
  readonly restoration: Restoration;
  /** It names the step that has just been reached, in place of the next one. */
  readonly isRevealing: boolean;
}

function nextInWords({ steps, finished }: MapArt, { step, starsNeeded }: Restoration): string {
  if (step === STEP_COUNT) return finished ? translate(finished) : t`Fully restored`;
  const task = translate(steps[step]);
  return plural(starsNeeded, { one: `${task}: # more star`, other: `${task}: # more stars` });
}

/** A chapter's name, how far it has been restored, and what the next step needs. */
export function ChapterSign({ name, art, restoration, isRevealing }: ChapterSignProps): VNode {
  const { steps } = art;
  const { step, share } = restoration;
  const task = isRevealing ? translate(steps[step - 1]) : '';
  return (
    <div class={`map-sign ${isRevealing ? 'revealing' : ''}`}>
      <h3>{name}</h3>
      <div class="map-steps" role="img" aria-label={t`${step} of ${STEP_COUNT} steps done`}>
        {steps.map((_, index) => (
          <i key={index} style={{ '--share': index === step ? share : Number(index < step) }} />
        ))}
      </div>
      <p aria-live="polite">
        <Icon name={isRevealing || step === STEP_COUNT ? 'check' : 'star'} />
        {isRevealing ? t`${task}: done!` : nextInWords(art, restoration)}
      </p>
    </div>
  );
}
