import type { VNode } from 'preact';
import { Icon } from './icon';

export const Stars = ({ count, shown = count }: { count: number; shown?: number }): VNode => (
  <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
    {[1, 2, 3].map((star) => (
      <i key={star} class={star <= shown ? 'earned' : undefined}>
        <Icon name="star" />
      </i>
    ))}
  </span>
);

export const StarTotal = ({ earned, of }: { earned: number; of: number }): VNode => (
  <span class="star-total" role="img" aria-label={`${earned} of ${of} stars`}>
    <Icon name="star" />
    {earned}/{of}
  </span>
);
