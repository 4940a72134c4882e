import { useKit } from '@puzzle/three-kit/ui';
import type { ComponentChildren, VNode } from 'preact';

interface KeyProps {
  readonly label: string;
  readonly pressed?: boolean;
  readonly onPress: () => void;
  readonly children: ComponentChildren;
}

/** A square button that shows a picture. */
export function PictureKey({ label, pressed, onPress, children }: KeyProps): VNode {
  const { sound } = useKit();
  return (
    <button
      type="button"
      class="key picture-key"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={() => {
        onPress();
        sound.play('click');
      }}
    >
      {children}
    </button>
  );
}
