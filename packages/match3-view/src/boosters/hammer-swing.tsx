import type { CellGrid } from '@puzzle/three-kit';
import { useKit } from '@puzzle/three-kit/ui';
import type { VNode } from 'preact';
import type { Boosters } from './boosters';

/** The hammer's picture, coming down on its cell. It is unseen once its animation ends. */
export function HammerSwing({ boosters, grid }: { boosters: Boosters; grid: CellGrid }): VNode | null {
  const { stage, settings } = useKit();
  const blow = boosters.blow.value;
  if (!blow || settings.reducedMotion.value) return null;
  const { x, y } = stage.toScreen(grid.toWorld(blow.at));
  const end = (): void => {
    boosters.blow.value = undefined;
  };
  return (
    <img
      key={blow}
      class="hammer-swing"
      src={boosters.looks.hammer.picture}
      alt=""
      style={{ left: `${x}px`, top: `${y}px`, animationDuration: `${600 / settings.speed.value}ms` }}
      onAnimationEnd={end}
    />
  );
}
