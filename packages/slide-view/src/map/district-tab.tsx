import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawEmblem } from './draw-town';
import type { DistrictArt } from './town-art';

export interface DistrictTabProps {
  readonly name: string;
  readonly art: DistrictArt;
  onPress(): void;
}

/** A small picture of a district, which scrolls the town to it. A screen may show only one district at a time. */
export function DistrictTab({ name, art, onPress }: DistrictTabProps): VNode {
  const url = useMemo(() => drawEmblem(art), [art]);
  return (
    <button
      type="button"
      class="town-tab"
      style={{ '--district': art.color }}
      aria-label={t`Show ${name}`}
      title={name}
      onClick={onPress}
    >
      <img src={url} alt="" draggable={false} />
    </button>
  );
}
