import { plural } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatNumber } from '../words/format';
import { Icon } from './icon';

export const starsInWords = (earned: number, total: number): string =>
  plural(total, { one: `${earned} of # star`, other: `${earned} of # stars` });

export const Stars = ({ count, shown = count }: { count: number; shown?: number }): VNode => (
  <span class="stars" role="img" aria-label={starsInWords(count, 3)}>
    {[1, 2, 3].map((star) => (
      <i key={star} class={star <= shown ? 'earned' : undefined}>
        <Icon name="star" />
      </i>
    ))}
  </span>
);

export const StarTotal = ({ earned, of }: { earned: number; of: number }): VNode => (
  <span class="star-total" role="img" aria-label={starsInWords(earned, of)}>
    <Icon name="star" />
    {formatNumber(earned)}/{formatNumber(of)}
  </span>
);
