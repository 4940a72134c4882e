import type { ComponentChildren, VNode } from 'preact';
import { useKit } from './context';

export function Switch({
  label,
  on,
  onChange,
}: {
  label: ComponentChildren;
  on: boolean;
  onChange: (on: boolean) => void;
}): VNode {
  const { sound } = useKit();
  return (
    <label class="setting">
      {label}
      <input
        type="checkbox"
        checked={on}
        onChange={({ currentTarget }) => {
          onChange(currentTarget.checked);
          sound.play('click');
        }}
      />
    </label>
  );
}
